#include "zeus.inc.sqf"

private _fnc_zone = {
    private _zone = (2 call test_fnc_zones) getOrDefault ["Zeus 1", createHashMap];
    _this apply {_zone getOrDefault [_x, "none"]}
};
private _place = [3000, 1000, 0];
private _keys = ["agent", "duration", "drift"];
setWind [5, 0, true];
[0, {FF_cbrn_config = [["agents", [["Spores", [["exposure", 2]]]]]]}] ON;

[0, "Gas zone: add", _place] call test_fnc_place;
[[0, "Agent"] call test_fnc_choices, ["toxic", "tear", "nerve", "asphyxiant", "spores"], "the mission's agents are on offer too"] EQUAL;
[0] call test_fnc_confirm;
[_keys call _fnc_zone, ["none", "none", "none"], "an untouched form makes a plain zone"] EQUAL;

[0, "Gas zone: resize", [["Agent", "nerve"], ["Duration", "1:00"], ["Drift", "wind"]], _place] call test_fnc_use;
[_keys call _fnc_zone, ["nerve", 60, "wind"], "it becomes a cloud"] EQUAL;
sleep 8;
private _east = (["position"] call _fnc_zone) select 0 select 0;
private _drawn = ([0, "drawings"] LOOK) select {_x get "command" == "drawIcon3D"} apply {_x get "arguments" select 2 select 0};
[_east > 3030, "it drifts"] EXPECT;
[_drawn param [0, 0], _east, 8, "and so does its outline"] NEAR;

[1, "Gas zone: resize", [_east, 1000, 0]] call test_fnc_place;
([1, ["Agent", "Duration", "Drift"]] call test_fnc_shown) params ["_agent", "_left", "_drift"];
[_agent == "nerve" && _drift == "wind" && _left in ["0:48", "0:49", "0:50", "0:51"], "the form shows what is left: " + _left] EXPECT;
[1, [["Duration", "4"], ["Drift", ""]]] call test_fnc_confirm;
[(["position"] call _fnc_zone) select 0 select 0, _east, 10, "it stops where it is"] NEAR;
sleep 4;
[count (2 call test_fnc_zones), 0, "a new duration counts from the change"] EQUAL;

[0, "Gas barrage", [["Rounds", 3], ["Spread", 20], ["Time", "2"], ["Radius", 15], ["Agent", "tear"], ["Drift", ""]], _place] call test_fnc_use;
[0, "3 gas rounds"] call test_fnc_expectTold;
sleep 2;
private _clouds = values (2 call test_fnc_zones) apply {
    [_x get "agent", _x get "radius", _x get "duration", (_x get "position") distance2D _place <= 20]
};
[_clouds, [1, 2, 3] apply {["tear", 15, 120, true]}, "a barrage lands"] EQUAL;

// From the sea to ground that is 10 m higher.
{[_x] call FF_cbrn_fnc_cbrnRemoveZone} forEach keys call FF_cbrn_fnc_cbrnGetZones;
["water", [5000, 5000, 0], 100] call rehearsal_fnc_ground;
private _rise = getTerrainHeightASL _place - getTerrainHeightASL [5000, 5000];
["Zeus 1", [["position", [5000, 5000, 0]], ["radius", 10], ["duration", 100], ["maxASL", 8]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 1;
[0, "Gas zone: attach or move", [["Zone", "Zeus 1"]], _place] call test_fnc_use;
[_rise >= 10, "the ground is higher there"] EXPECT;
[["maxASL"] call _fnc_zone, [8 + _rise], "a cloud that is moved keeps its height over the ground"] EQUAL;
