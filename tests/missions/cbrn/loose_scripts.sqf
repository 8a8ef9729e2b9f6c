#include "cbrn.inc.sqf"
private _zone = createHashMapFromArray [["position", [2000, 2000]], ["radius", 10], ["maxASL", nil]];
[["open", _zone] call FF_cbrn_fnc_cbrnAddZone, "a zone with a key that is nil"] EXPECT;
SETTLE;
[[2000, 2000, 900], 10, "has no ceiling"] call test_fnc_expectDanger;

{player linkItem APR; player setVariable ["FF_horror_cbrnMaskMinutes", [[APR, 2]]]} call test_fnc_here;
SETTLE;
["filter", 2, "minutes as pairs"] call test_fnc_expectProtection;
{player setVariable ["FF_horror_cbrnMaskMinutes", "two"]} call test_fnc_here;
SETTLE;
["filter", 15, "minutes that make no sense"] call test_fnc_expectProtection;
[count ([0, "cbrnMaskMinutes: expected"] call test_fnc_warnings), 1, "warnings of them"] EQUAL;
{
    {player setVariable [_x, nil]} forEach (allVariables player select {"ff_horror_cbrn" in toLower _x});
    player addBackpack TANK;
} call test_fnc_here;
SETTLE;
["filter", 15, "a unit whose keys were cleared"] call test_fnc_expectProtection;

[
    ["dangerProvider", {_unit = objNull; _body = "text"; _settings = 0; 4}],
    ["onDangerChanged", {_channel = "radio"; _effects = 0}]
] call test_fnc_configure;
SETTLE;
["danger" call test_fnc_status, 4, "callbacks that use no private"] EQUAL;
