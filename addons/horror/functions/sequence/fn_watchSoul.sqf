#include "..\..\script_component.hpp"
/*
 * The watchdog. It needs no extension, and sees to it that every death ends.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

#define LONGEST_BEAT 1
params ["_state"];

if (!isNull player && {!(player in [_state get "body", _state get "earlyUnit"])}) then {
    if (player getVariable ["FF_horror_lastBody", objNull] isEqualTo (_state get "body")) then {
        // Another script has removed the Respawn handler.
        [player, _state get "body"] call FF_horror_fnc_onPlayerRespawn;
    } else {
        // The mission has put the player into some other unit.
        _state set ["owesGear", false];
        [_state] call FF_horror_fnc_endSoul;
    };
};
if (_state get "phase" == "done") exitWith {};
if (_state get "ready") exitWith {[_state] call FF_horror_fnc_releaseSoul};

// A frozen frame is not the extension's silence.
private _silence = (FF_horror_run get "silence") + (0 max (diag_tickTime - (FF_horror_run get "watchedAt")) min LONGEST_BEAT);
FF_horror_run set ["silence", _silence];
FF_horror_run set ["watchedAt", diag_tickTime];
if (_silence >= WATCHDOG_SECONDS) exitWith {
    [_state, format ["the extension has not answered for %1 s", WATCHDOG_SECONDS]] call FF_horror_fnc_recoverSoul;
};
if !(call FF_main_fnc_serverHasLibrary) then {[_state, "the server has no library"] call FF_horror_fnc_recoverSoul};
