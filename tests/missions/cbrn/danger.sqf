#include "cbrn.inc.sqf"
private _unit = 0 call test_fnc_unit;
private _config = {[] call FF_cbrn_fnc_cbrnGetConfig} call test_fnc_here;
[["maxDanger", "filterMinutes", "airMinutes", "tickInterval"] apply {_config get _x}, [10, 15, 30, 0.5], "defaults"] EQUAL;
[_unit, 0, "clean air"] call test_fnc_expectDanger;

[["zones", [
    createHashMapFromArray [["position", [2000, 2000, 0]], ["radius", 100], ["innerRadius", 20], ["strength", 8], ["minASL", 5], ["maxASL", 50]],
    [["POSITION", [2060, 2000]], ["Radius", 10], ["innerradius", 30], ["strength", 6]],
    [["position", [3000, 3000, 0]], ["radius", "wide"]],
    [["position", [4000, 4000, 0]], ["radius", 10], ["strength", 99]]
]], ["maxDangr", 3]] call test_fnc_configure;
{_x call test_fnc_expectDanger} forEach [
    [[2020, 2000, 10], 8, "full inside innerRadius"],
    [[2000, 2060, 50], 4, "half way out, at maxASL"],
    [[2000, 2100, 10], 0, "at the radius"],
    [[2000, 2000, 5], 8, "at minASL"],
    [[2000, 2000, 4.9], 0, "below minASL"],
    [[2000, 2000, 50.1], 0, "above maxASL"],
    [[2069, 2000, 10], 6, "the stronger of two, up to a hard edge"],
    [[2071, 2000, 10], 2.9, "past the hard edge"],
    [[4000, 4000, 900], 10, "clamped, after a bad zone"]
];
[count ([0, "zones[2]"] call test_fnc_warnings), 1, "warnings of the bad zone"] EQUAL;
[count ([0, "maxDangr"] call test_fnc_warnings), 1, "warnings of the bad key"] EQUAL;

0 setFog [0.5, 0.01, 10];
SETTLE;
[[0, 0, 10], 0, "fog is harmless by default"] call test_fnc_expectDanger;
["followWorldFog", true] call test_fnc_set;
[[0, 0, 10], 5, "fog at its base"] call test_fnc_expectDanger;
[[0, 0, 60], (0.5 * exp -0.5 - 0.2) / 0.06, "fog thins with height"] call test_fnc_expectDanger;
[[0, 0, -1e6], 10, "fog far below its base"] call test_fnc_expectDanger;
[[2000, 2000, 10], 8, "a zone that is stronger than the fog"] call test_fnc_expectDanger;
[[2000, 2090, 10], 5, "fog that is stronger than the zone"] call test_fnc_expectDanger;
["fogTopASL", 14] call test_fnc_set;
[[0, 0, 10], 2, "4 m below the ceiling"] call test_fnc_expectDanger;
[[0, 0, 14], 0, "at the ceiling"] call test_fnc_expectDanger;
["fogTopProvider", {18}] call test_fnc_set;
[[0, 0, 10], 4, "the provider's ceiling wins"] call test_fnc_expectDanger;

["dangerProvider", {test_arguments = _this; 25}] call test_fnc_set;
SETTLE;
["Danger" call test_fnc_variable, 10, "a provider's result is clamped"] EQUAL;
[{test_arguments isEqualTo [player, eyePos player]} call test_fnc_here, "a provider gets the unit and its eyes"] EXPECT;
["dangerProvider", {1 + ([_this select 1] call FF_cbrn_fnc_cbrnGetDanger)}] call test_fnc_set;
if ({call FF_main_fnc_libraryState == "local"} call test_fnc_here) then {[[2000, 2000, 10], 9, "a provider builds on the zones"] call test_fnc_expectDanger};
{
    ["dangerProvider", _x] call test_fnc_set;
    [[2000, 2000, 10], 0, "a provider replaces the zones, and a non-number is 0"] call test_fnc_expectDanger;
} forEach [{"much"}, {}, {nil}];
[count ([0, "dangerProvider"] call test_fnc_warnings), 1, "warnings of the provider"] EQUAL;
[["dangerProvider", {7}], ["safePredicate", {_this select 1 select 0 > 5000}]] call test_fnc_configure;
[[6000, 0, 0], 0, "the safe predicate comes first"] call test_fnc_expectDanger;
SETTLE;
[{[player] call FF_cbrn_fnc_cbrnGetDanger} call test_fnc_here, 7, "the player's danger needs no callback"] EQUAL;
private _isRelayed = !({call FF_main_fnc_libraryState == "local"} call test_fnc_here);
[{[1, 2] apply {isNil {[[0, 0, 0]] call FF_cbrn_fnc_cbrnGetDanger}}} call test_fnc_here, [_isRelayed, _isRelayed], "another place needs one if relayed"] EQUAL;
[count ([0, "needs a callback"] call test_fnc_warnings), parseNumber _isRelayed, "warnings of that"] EQUAL;

test_truck = createVehicle ["C_Offroad_01_F", [1000, 1050, 0], [], 0, "CAN_COLLIDE"];
createMarker ["cloud", [5000, 5000]];
SETTLE;
[["zones", [[["position", test_truck], ["radius", 100]], [["position", "cloud"], ["radius", 100]], [["position", "typo"], ["radius", 1]]]]] call test_fnc_configure;
SETTLE;
["danger" call test_fnc_status, 5, 0.05, "a zone on an object"] NEAR;
[count ([0, "typo"] call test_fnc_warnings), 1, "warnings of a missing marker"] EQUAL;
deleteVehicle test_truck;
SETTLE;
["danger" call test_fnc_status, 0, "it ends with the object"] EQUAL;
"cloud" setMarkerPos [1000, 1020];
SETTLE;
["danger" call test_fnc_status, 8, 0.05, "a zone follows its marker"] NEAR;
