#include "..\..\script_component.hpp"
/*
 * Asks the server for the whole store until it has come, with a growing delay. A player who was there
 * from the start gets it unasked, and so waits before the first try.
 *
 * Arguments:
 * 0: Tries so far <NUMBER>
 *
 * Public: No
 */

#define FIRST_DELAY 3
#define LONGEST_DELAY 60
params [["_tries", 0]];

if ("hasLibrary" in ("server" call FF_main_fnc_getShared)) exitWith {};
if (_tries > 0 || didJIP) then {[[], "FF_main_fnc_sendSnapshot"] call FF_main_fnc_toServer};
private _delay = DOUBLING_DELAY(FIRST_DELAY,_tries,LONGEST_DELAY);
[FF_main_fnc_awaitSnapshot, [_tries + 1], _delay] call CBA_fnc_waitAndExecute;
