#include "cbrn.inc.sqf"
private _centreOn = {[_this select 0, {([] call FF_cbrn_fnc_cbrnGetZones) get _this get "position"}, _this select 1] call rehearsal_fnc_on};
private _at = {[_this + [11]] call FF_cbrn_fnc_cbrnGetDanger};
private _until = {waitUntil {time >= _start + _this}};
["damageAmount", 0] call test_fnc_set;

private _start = time;
["life", [["position", [5000, 5000]], ["radius", 100], ["innerRadius", 100], ["duration", 20], ["growSeconds", 10], ["fadeSeconds", 4]]] call FF_cbrn_fnc_cbrnAddZone;
["steady", [["position", [700, 1000, 10]], ["radius", 30], ["innerRadius", 30], ["maxASL", 20], ["drift", [10, 0]], ["duration", 60]]] call FF_cbrn_fnc_cbrnAddZone;
5 call _until;
[[[5045, 5000] call _at, [5055, 5000] call _at], [10, 0], "half grown"] EQUAL;
18 call _until;
[[5090, 5000] call _at, 5, 0.3, "half faded"] NEAR;
21.5 call _until;
[[[5000, 5000] call _at, keys ([] call FF_cbrn_fnc_cbrnGetZones), ["life"] call FF_cbrn_fnc_cbrnRemoveZone], [0, ["steady"], false], "gone"] EQUAL;

26.5 call _until;
["danger" call test_fnc_status, 0, "a cloud on its way"] EQUAL;
[1.5, {"danger" call test_fnc_status == 10}, "reaches a resting player on time"] call test_fnc_expectWithin;
private _listed = ([] call FF_cbrn_fnc_cbrnGetZones) get "steady";
["steady", _listed] call FF_cbrn_fnc_cbrnAddZone;
40 call _until;
[[0, "steady"] call _centreOn distance2D [1100, 1000] < 3 && [1125, 1000] call _at == 10, "added again from the list, it goes on"] EXPECT;

setWind [4, 0, true];
_start = time;
["windy", [["position", [3000, 3000, 10]], ["radius", 10], ["drift", "Wind"]]] call FF_cbrn_fnc_cbrnAddZone;
10 call _until;
setWind [0, 5, true];
private _late = [] call rehearsal_fnc_join;
private _headless = [] call rehearsal_fnc_joinHeadless;
50 call _until;
// The new wind is published 30 to 31 s after the first.
private _centre = ([] call FF_cbrn_fnc_cbrnGetZones) get "windy" get "position";
[_centre distance2D [3122, 3097.5] < 5, format ["it follows the wind, at %1", _centre]] EXPECT;
{[[_x, "windy"] call _centreOn distance2D _centre < 1.5, "every machine agrees"] EXPECT} forEach [0, _late, _headless];
[] call rehearsal_fnc_saveLoad;
SETTLE;
{
    private _ahead = ([_x, "windy"] call _centreOn) vectorAdd [0, 0, 1];
    [["Danger", _ahead, _x] call test_fnc_get > 8.5, "the danger is where the list says, after a loaded save"] EXPECT;
} forEach [0, _late];
[count ([] call FF_cbrn_fnc_cbrnGetZones), 1, "the other has ended"] EQUAL;

["wrong", [["position", [0, 0]], ["radius", 1], ["drift", "wnid"], ["duration", -1]]] call FF_cbrn_fnc_cbrnAddZone;
["low", [["position", [0, 0, 0]], ["radius", 1], ["maxASL", 3]]] call FF_cbrn_fnc_cbrnAddZone;
["cellar", [["position", [0, 0, 0]], ["area", [5, 5, 0, false, 3]]]] call FF_cbrn_fnc_cbrnAddSafeArea;
private _warned = {private _part = _this; {_part in _x} count FF_main_warnings};
[["drift: expected ""wind""", "duration: expected", "heights are ASL"] apply {_x call _warned}, [1, 1, 2], "warnings"] EQUAL;
