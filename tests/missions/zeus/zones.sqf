#include "zeus.inc.sqf"

private _fnc_zone = {
    params ["_id", "_keys"];
    private _zone = (2 call test_fnc_zones) getOrDefault [_id, createHashMap];
    _keys apply {_zone getOrDefault [_x, "none"]}
};
private _fnc_danger = {sleep 1; [2, {([] call FF_cbrn_fnc_cbrnGetStatus) get "danger"}] ON};

[0, "Gas zone: delete"] call test_fnc_place;
[0, "no zone to change"] call test_fnc_expectTold;

[0, "Gas zone: add", [["Radius", 80.4], ["Inner radius", 40], ["Strength", 6], ["Ceiling", "25,5"]]] call test_fnc_use;
[["Zeus 1", ["position", "radius", "innerRadius", "strength", "minASL", "maxASL"]] call _fnc_zone, [[1000, 1000, 10], 80, 40, 6, "none", 25.5], "a zone is added"] EQUAL;
[call _fnc_danger, 6, "and a player feels it"] EQUAL;

[1, "Gas zone: add", [["Name", "ZEUS 1"]]] call test_fnc_use;
[1, "already"] call test_fnc_expectTold;
[1, "Gas zone: add", [["Floor", "30"], ["Ceiling", "20"]]] call test_fnc_use;
[1, "floor is above the ceiling"] call test_fnc_expectTold;
[1, "Gas zone: add", [["Floor", "low"], ["Radius", 70]]] call test_fnc_use;
[[1, ["Floor", "Radius"]] call test_fnc_shown, ["low", 70], "a mistyped height loses nothing"] EQUAL;
1 call test_fnc_cancel;
[keys (2 call test_fnc_zones), ["Zeus 1"], "none of those was added"] EQUAL;

{[_x, "Gas zone: resize"] call test_fnc_place} forEach [0, 1];
[[1, ["Radius", "Inner radius", "Strength", "Floor", "Ceiling"]] call test_fnc_shown, [80, 40, 6, "", "25.5"], "the other curator opens on the live zone"] EQUAL;
[0, [["Radius", 120], ["Ceiling", ""]]] call test_fnc_confirm;
[1, [["Strength", 3]]] call test_fnc_confirm;
[["Zeus 1", ["radius", "strength", "maxASL"]] call _fnc_zone, [120, 3, "none"], "two edits at once both hold"] EQUAL;
[call _fnc_danger, 3, "the player feels the change"] EQUAL;

private _truck = createVehicle ["B_MRAP_01_F", [2000, 1000, 0], [], 0, "CAN_COLLIDE"];
[1, "Gas zone: add", [["Name", " <b>leak %1 "]], _truck] call test_fnc_use;
[["<b>leak %1", ["position", "radius", "strength"]] call _fnc_zone, [_truck, 50, 10], "a zone placed on an object follows it"] EQUAL;
[1, "Zone ""<b>leak %1"" is set"] call test_fnc_expectTold;

[0, "Gas zone: attach or move", _truck] call test_fnc_place;
[[0, "Zone"] call test_fnc_choices, ["<b>leak %1: radius 50 m, 0 m away", "Zeus 1: radius 120 m, 1000 m away"], "the nearest zone comes first"] EQUAL;
[0, [["Zone", "Zeus 1"]]] call test_fnc_confirm;
[[["Zeus 1", ["position", "radius"]] call _fnc_zone, call _fnc_danger], [[_truck, 120], 0], "an attached zone goes to its object"] EQUAL;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Gas zone: resize", [["Zone", "Zeus 1"]], _truck] call test_fnc_use;
[[_joiner, ["Radius", "Strength"]] call test_fnc_shown, [120, 3], "a late joiner chooses among overlapping zones"] EQUAL;
[_joiner, [["Radius", 60]]] call test_fnc_confirm;
[["Zeus 1", ["position", "radius"]] call _fnc_zone, [_truck, 60], "a resized zone stays attached"] EQUAL;

[0, "Gas zone: attach or move", [["Zone", "Zeus 1"]]] call test_fnc_use;
[[["Zeus 1", ["position"]] call _fnc_zone, call _fnc_danger], [[[1000, 1000, 10]], 3], "a zone is put down again"] EQUAL;

[1, "Gas zone: resize"] call test_fnc_place;
[0, "Gas zone: delete", []] call test_fnc_use;
[1, [["Radius", 500]]] call test_fnc_confirm;
[1, "no longer exists"] call test_fnc_expectTold;
[[keys (2 call test_fnc_zones), call _fnc_danger], [["<b>leak %1"], 0], "an edit does not bring a deleted zone back"] EQUAL;

["vast", [["position", [9000, 9000, 10]], ["radius", 5000.25]]] call FF_cbrn_fnc_cbrnAddZone;
SETTLE;
[0, "Gas zone: resize", [["Strength", 1]], [9000, 9000, 0]] call test_fnc_use;
[["vast", ["radius", "strength"]] call _fnc_zone, [5000.25, 1], "a radius beyond the slider survives an edit"] EQUAL;
