#include "..\..\script_component.hpp"
/*
 * Lands the next round of a barrage, and schedules the one after it. Server only.
 *
 * Arguments:
 * 0: Centre <ARRAY>
 * 1: What FF_cbrn_fnc_shapeCloud takes <ANY>
 * 2: Rounds left <NUMBER>
 * 3: Spread <NUMBER>
 * 4: Seconds between two rounds <NUMBER>
 * 5: The time at which this one was due <NUMBER>
 *
 * Public: No
 */

#define POP_SOUND "A3\Sounds_F\weapons\smokeshell\smoke_1.wss"
#define POP_RANGE 300

params ["_centre", "_load", "_rounds", "_spread", "_gap", "_dueAt"];

// With the root, each part of the circle is as likely as any other.
private _position = _centre getPos [_spread * sqrt random 1, random 360];
_position set [2, getTerrainHeightASL _position max 0];
[_load, _position] call FF_cbrn_fnc_addCloud;
playSound3D [POP_SOUND, objNull, false, _position, 5, 0.7, POP_RANGE];

if (_rounds <= 1) exitWith {};
private _next = [_centre, _load, _rounds - 1, _spread, _gap, _dueAt + _gap];
[FF_cbrn_fnc_dropRound, _next, _dueAt + _gap - CBA_missionTime] call CBA_fnc_waitAndExecute;
