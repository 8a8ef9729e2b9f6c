#include "munitions.inc.sqf"

private _sources = {"particles" call test_fnc_look};
private _add = {
    params ["_id", "_east", "_pairs"];
    [_id, [["position", [1000 + _east, 1000, 10]]] + _pairs] call FF_cbrn_fnc_cbrnAddZone;
};
private _only = {
    private _all = call _sources;
    [count _all, 1, _this] EQUAL;
    _all select 0
};
// Red, green, blue and the alpha in the middle of a particle's life; and its last size.
private _tint = {_this get "setParticleParams" select 12 select 1};
private _size = {_this get "setParticleParams" select 11 select 1};

["near", 200, [["radius", 30], ["agent", "tear"]]] call _add;
["far", 2000, [["radius", 30]]] call _add;
sleep 3;
[call _sources, [], "gas is invisible by default"] EQUAL;

["visibleGas", true] call test_fnc_set;
sleep 2;
private _source = "only the near cloud is drawn" call _only;
[(_source get "position") vectorDistance [1200, 1000, 0], 0, 0.1, "on the ground at its centre"] NEAR;
[(_source call _tint) select [0, 3], [0.9, 0.9, 0.9], "in its agent's colour"] EQUAL;

[0, {player setPosATL [2900, 1000, 0]}] ON;
sleep 3;
[("the other one comes into sight" call _only) get "position" select 0, 3000, 0.1, "and the first goes"] NEAR;
[0, {player setPosATL [1000, 1000, 0]}] ON;
call test_fnc_clear;
sleep 3;
[call _sources, [], "a removed cloud is not drawn"] EQUAL;

["moving", 100, [["radius", 40], ["drift", [0, 2]], ["growSeconds", 10], ["duration", 24], ["fadeSeconds", 10]]] call _add;
sleep 5;
private _young = "a young cloud" call _only;
sleep 7;
private _grown = "a grown cloud" call _only;
sleep 9;
private _old = "an old cloud" call _only;
[(_young call _size) / (_grown call _size), 0.45, 0.1, "it grows"] NEAR;
[_old get "position" select 1, 1041, 2, "drifts"] NEAR;
[(_old call _tint select 3) < 0.7 * (_grown call _tint select 3), "fades"] EXPECT;
sleep 5;
[call _sources, [], "and ends"] EQUAL;

["blown", 1200, [["radius", 30], ["drift", [-60, 0]]]] call _add;
[17, {call _sources isNotEqualTo []}, "a cloud drifts into a resting player's sight"] call test_fnc_expectWithin;
call test_fnc_clear;

private _truck = createVehicle ["B_MRAP_01_F", [1300, 1000, 0], [], 0, "CAN_COLLIDE"];
["leak", [["position", _truck], ["radius", 20]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 3;
_truck setPosATL [1000, 1400, 0];
sleep 3;
[("a leak" call _only) get "position" distance2D _truck, 0, 0.1, "it goes with its truck"] NEAR;
call test_fnc_clear;

["zones", [[["position", [2200, 1000, 10]], ["radius", 1000]]]] call test_fnc_set;
sleep 3;
[("a large zone of the config" call _only) get "position" select 0, 1260, 0.1, "it is drawn at its near edge"] NEAR;
["zones", []] call test_fnc_set;

for "_index" from 1 to 30 do {[str _index, 400 - 10 * _index, [["radius", 5]]] call _add};
sleep 4;
private _particles = 0;
{_particles = _particles + (_x get "setParticleParams" select 4) / (_x get "setDropInterval")} forEach call _sources;
[_particles, 240, 0.1, "thirty clouds take the same budget as six"] NEAR;
[selectMax (call _sources apply {_x get "position" select 0}), 1150, 0.1, "the nearest are drawn"] NEAR;

[0, true] call rehearsal_fnc_zeus;
["watched", 5000, [["radius", 30]]] call _add;
[0, [6000, 1100, 50]] call rehearsal_fnc_fly;
sleep 3;
[("Zeus's camera" call _only) get "position" select 0, 6000, 0.1, "it sees the cloud below it"] NEAR;

{[] call FF_cbrn_fnc_cbrnStop} call test_fnc_here;
sleep 0.2;
[call _sources, [], "cbrnStop takes them away"] EQUAL;
