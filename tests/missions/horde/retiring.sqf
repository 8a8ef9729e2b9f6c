#include "horde.inc.sqf"

[["hordeRetireSeconds", 20]] call test_fnc_configure;
private _units = [HOME, "default", 4] call test_fnc_spawn;
{_x setDamage 1} forEach (_units select [0, 2]);
sleep 40;
[_units findIf {isNull _x}, -1, "near the players, units and corpses stay"] EQUAL;

private _controlled = _units select 5;
[0, _controlled] call rehearsal_fnc_remoteControl;
[[0, 1], [3000, 1000, 0]] call test_fnc_teleport;
sleep 15;
[[0, 1], HOME] call test_fnc_teleport;
sleep 5;
[[0, 1], [3000, 1000, 0]] call test_fnc_teleport;
sleep 18;
[_units findIf {isNull _x}, -1, "the time starts again when a player comes near"] EQUAL;
sleep 8;
[_units select {!isNull _x}, [_controlled], "then all go but the one that Zeus controls"] EQUAL;
[0, objNull] call rehearsal_fnc_remoteControl;
sleep 35;
"once Zeus lets go" call test_fnc_expectNothingLeft;

// A marksman watches one from afar.
[[0, 1], HOME] call test_fnc_teleport;
([HOME, "default", 1.4] call test_fnc_spawn) params ["_watched", "_aside"];
[0, {player setDir 90}] ON;
_watched setPosATL (HOME vectorAdd [800, 0, 0]);
_aside setPosATL (HOME vectorAdd [0, -800, 0]);
sleep 28;
[[alive _watched, isNull _aside], [true, true], "the one that a player looks at stays"] EQUAL;
[0, {player setDir 0}] ON;
sleep 35;
"once they look away" call test_fnc_expectNothingLeft;

// With so short a distance, a far unit can be in plain sight.
[["hordeRetireDistance", 50], ["hordeRetireSeconds", 5]] call test_fnc_configure;
[[0, 1], HOME] call test_fnc_teleport;
["opaque", HOME vectorAdd [40, 0, 0], 15] call rehearsal_fnc_ground;
([HOME, "default", 1.4] call test_fnc_spawn) params ["_seen", "_hidden"];
_seen setPosATL (HOME vectorAdd [-100, 0, 0]);
_hidden setPosATL (HOME vectorAdd [100, 0, 0]);
sleep 12;
[[alive _seen, isNull _hidden], [true, true], "only the one behind the wood is deleted"] EQUAL;

// Players who hold one place never leave their corpses behind.
[["hordeRetireDistance", 600], ["hordeCorpseSeconds", 40], ["maxHordeCorpses", 4]] call test_fnc_configure;
{
    _x setPosATL (HOME vectorAdd [-20, _forEachIndex, 0]);
    _x setDamage 1;
} forEach (([HOME, "default", 6] call test_fnc_spawn) + [_seen]);
sleep 15;
[count allDeadMen, 4, "maxHordeCorpses holds"] EQUAL;
sleep 40;
[count allDeadMen, 4, "an old corpse stays while a player sees it"] EQUAL;
[["hordeSightRange", 0]] call test_fnc_configure;
sleep 42;
"after hordeCorpseSeconds" call test_fnc_expectNothingLeft;
