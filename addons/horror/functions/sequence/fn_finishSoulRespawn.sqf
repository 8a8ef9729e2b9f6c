#include "..\..\script_component.hpp"
/*
 * Ends the scene and releases the held respawn. A unit that came early is put in place at once.
 *
 * Arguments:
 * 0: State (default: FF_horror_soulState) <HASHMAP>
 * 1: Where to respawn, ASL and unchecked; [] keeps the engine's placement (default: the state's "spawnPosition") <ARRAY>
 *
 * Example:
 * [FF_horror_soulState, getPosASL altar] call FF_horror_fnc_finishSoulRespawn
 *
 * Public: Yes
 */

params [["_state", missionNamespace getVariable ["FF_horror_soulState", createHashMap], [createHashMap]]];
private _position = param [1, _state getOrDefault ["spawnPosition", []], [[]]];

if (canSuspend) exitWith {isNil {[_state, _position] call FF_horror_fnc_finishSoulRespawn}; nil};
if (_state getOrDefault ["ready", true]) exitWith {};

// From here on the watchdog releases the hold, even if the rest fails.
_state set ["ready", true];
_state set ["phase", "ready"];
_state set ["spawnPosition", [_position] call FF_horror_fnc_toPosition];
[FF_horror_channel] call FF_main_fnc_raiseEpoch;
call FF_horror_fnc_stopTask;
call FF_horror_fnc_closeScene;
[_state] call FF_horror_fnc_followLoot;
[_state] call FF_horror_fnc_announcePhase;
[_state] call FF_horror_fnc_releaseSoul;
