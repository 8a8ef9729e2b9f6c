#include "zeus.inc.sqf"

private _fnc_drawn = {
    params ["_player", "_command"];
    (([_player, "drawings"] LOOK) select {_x get "command" == _command}) apply {_x get "arguments"}
};
// [east, north, radius] of each circle on the map.
private _fnc_circles = {([_this, "drawEllipse"] call _fnc_drawn) apply {(_x select 0 select [0, 2]) + [_x select 1]}};

[[0, "drawings"] LOOK, [], "nothing is drawn without zones"] EQUAL;
private _truck = createVehicle ["B_MRAP_01_F", [1200, 1000, 0], [], 0, "CAN_COLLIDE"];
[0, "Gas zone: add", [["Name", "<t>%1"], ["Radius", 40], ["Inner radius", 15]], _truck] call test_fnc_use;
private _joiner = call test_fnc_joinAsZeus;
{
    [_x call _fnc_circles, [[1200, 1000, 40], [1200, 1000, 15]], format ["curator %1 has both radii on the map", _x]] EQUAL;
    private _radii = ([_x, "drawLine3D"] call _fnc_drawn) apply {round ((_x select 0) distance2D _truck)};
    [_radii arrayIntersect _radii, [40, 15], "and in the world"] EQUAL;
    [([_x, "drawIcon3D"] call _fnc_drawn) apply {_x select 6}, ["<t>%1 (40 m, strength 10)"], "with a plain label"] EQUAL;
} forEach [0, 1, _joiner];
[[2, "drawings"] LOOK, [], "a player sees none of it"] EQUAL;

_truck setPosATL [1300, 1100, 0];
sleep 0.2;
[1 call _fnc_circles select 0, [1300, 1100, 40], "the drawing follows the object"] EQUAL;
deleteVehicle _truck;
sleep 0.2;
[[1, "drawings"] LOOK, [], "and ends with it"] EQUAL;

[1, {FF_cbrn_config = [["zones", [[["POSITION", "pit"], ["Radius", 30]], [["radius", "wide"]], 5]]]}] ON;
SETTLE;
createMarker ["pit", [1500, 1000]];
SETTLE;
[1 call _fnc_circles, [[1500, 1000, 30]], "the mission's own zones are drawn once their marker exists, and broken ones are not"] EQUAL;

for "_index" from 1 to 250 do {
    [_index, [["position", [1000 + 100 * _index, 3000, 10]], ["radius", 20]]] call FF_cbrn_fnc_cbrnAddZone;
};
SETTLE;
[[count (0 call _fnc_circles), count ([0, "drawIcon3D"] call _fnc_drawn)], [200, 16], "a frame's work is bounded"] EQUAL;
[0, [26000, 3000, 50]] call rehearsal_fnc_fly;
sleep 0.6;
[([0, "drawIcon3D"] call _fnc_drawn) select 0 select 6, "250 (20 m, strength 10)", "the zones near the camera are chosen"] EQUAL;

[0, false] call rehearsal_fnc_zeus;
sleep 0.2;
[[0, "drawings"] LOOK, [], "nothing is drawn once Zeus is closed"] EQUAL;
