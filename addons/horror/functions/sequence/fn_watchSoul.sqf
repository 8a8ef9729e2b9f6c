#include "..\..\script_component.hpp"
/*
 * The watchdog. It needs no extension, and sees to it that every death ends.
 *
 * Public: No
 */

#define LONGEST_BEAT 1
if (!IS_RUNNING) exitWith {};

// The mission has put the player into some other unit.
if (!isNull player && {!(player in [SOUL get "body", SOUL get "earlyUnit"])}) exitWith {
    SOUL set ["owesGear", false];
    [] call FF_horror_fnc_endSoul;
};
if (SOUL get "ready") exitWith {call FF_horror_fnc_releaseSoul};
// The mission may have shown the early unit, or made it mortal.
[true] call FF_horror_fnc_parkUnit;

// A frozen frame is not the extension's silence.
private _silence = (NOTES get "silence") + (0 max (diag_tickTime - (NOTES get "watchedAt")) min LONGEST_BEAT);
NOTES insert [["silence", _silence], ["watchedAt", diag_tickTime]];
if (_silence >= WATCHDOG_SECONDS) exitWith {
    [format ["the extension has not answered for %1 s", WATCHDOG_SECONDS]] call FF_horror_fnc_recoverSoul;
};
if !(call FF_main_fnc_serverHasLibrary) then {["the server has no library"] call FF_horror_fnc_recoverSoul};
