#include "..\..\script_component.hpp"
/*
 * Clears the screen and releases the held respawn. A unit that came early is put in place at once.
 *
 * Arguments:
 * 0: State (default: FF_horror_soulState) <HASHMAP>
 * 1: Where to respawn, ASL and unchecked; [] keeps the engine's placement (default: the state's
 *    "spawnPosition") <ARRAY>
 *
 * Example:
 * [FF_horror_soulState, getPosASL altar] call FF_horror_fnc_finishSoulRespawn
 *
 * Public: Yes
 */

params [["_state", SOUL, [createHashMap]]];
private _position = param [1, _state getOrDefault ["spawnPosition", []], [[]]];

if (canSuspend) exitWith {isNil {[_state, _position] call FF_horror_fnc_finishSoulRespawn}; nil};
if (!IS_RUNNING || {_state getOrDefault ["ready", true]}) exitWith {};

// From here on the watchdog releases the hold, even if the rest fails.
SOUL insert [["ready", true], ["phase", "ready"], ["spawnPosition", [_position] call FF_horror_fnc_toPosition]];
[STATE get "channel"] call FF_main_fnc_raiseEpoch;
call FF_horror_fnc_stopTask;
call FF_horror_fnc_closeView;
[SOUL] call FF_horror_fnc_followLoot;
[] call FF_horror_fnc_announcePhase;
call FF_horror_fnc_releaseSoul;
