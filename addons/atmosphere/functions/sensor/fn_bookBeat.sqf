#include "..\..\script_component.hpp"
/*
 * Runs code at the next beat of the shared clock, so that work on different machines keeps its order.
 *
 * Arguments:
 * 0: Code <CODE>
 * 1: The seconds by which its beats are shifted <NUMBER>
 * 2: The seconds between beats <NUMBER>
 *
 * Public: No
 */

// A beat that is nearer than this is the present one, which came a little early.
#define SOONEST 0.5
params ["_code", "_phase", "_interval"];

private _sinceBeat = ((call FF_main_fnc_sharedTime) + SOONEST + _interval - _phase) % _interval;
[_code, [], _interval + SOONEST - _sinceBeat] call CBA_fnc_waitAndExecute;
