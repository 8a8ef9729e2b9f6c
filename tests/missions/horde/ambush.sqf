#include "horde.inc.sqf"
#define LAIR [3000, 1000, 0]

[["hordeRetireSeconds", 10], ["maxHordeUnits", 6]] call test_fnc_configure;
["blocked", LAIR, 60] call rehearsal_fnc_ground;
private _units = [LAIR, "default", 4] call test_fnc_spawn;
[40, {sleep 1; [_units, LAIR] call test_fnc_farthest < 16}, "with nobody near, it goes to its target"] WITHIN;
sleep 30;
[_units call test_fnc_living == 4 && {[_units, LAIR] call test_fnc_farthest < 16}, "it waits, and does not retire"] EXPECT;
private _other = [HOME] call test_fnc_spawn;
[[count _other, _units call test_fnc_living], [2, 4], "nor does it give way"] EQUAL;
{deleteVehicle _x} forEach _other;

// An invisible Zeus is no prey.
(1 call test_fnc_unit) hideObjectGlobal true;
[[1], LAIR vectorAdd [0, 100, 0]] call test_fnc_teleport;
sleep 15;
[[_units, LAIR] call test_fnc_farthest < 16, "a hidden player does not stir it"] EXPECT;
[[1], HOME] call test_fnc_teleport;

private _player = 0 call test_fnc_unit;
[[0], LAIR vectorAdd [-130, 0, 0]] call test_fnc_teleport;
[50, {sleep 1; [_units, _player] call test_fnc_farthest < 6}, "it hunts a player who comes near"] WITHIN;
[[0], HOME] call test_fnc_teleport;
[18, {sleep 1; _units call test_fnc_living == 0}, "and having hunted, it can retire"] WITHIN;
