#include "..\..\script_component.hpp"
/*
 * Runs the work of a public function if its unit is local, and otherwise has the owner call that function.
 *
 * Arguments:
 * 0: The function's name, without its prefix <STRING>
 * 1: Its arguments, the unit first <ARRAY>
 * 2: The work <CODE>
 *
 * Return Value:
 * The work's result, true if it was sent on, and false for a unit that is dead or null <BOOL>
 *
 * Public: No
 */

params ["_function", "_arguments", "_work"];

_arguments params ["_subject"];
if (!alive _subject) exitWith {false};
if (local _subject) exitWith _work;
["FF_cbrn_onOwner", [_function, _arguments], _subject] call CBA_fnc_targetEvent;
true
