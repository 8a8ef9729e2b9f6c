#include "..\..\..\script_hordes.hpp"
/*
 * Takes the word of a unit's owner that ACE has wounded it.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

if !(isServer && {_this isEqualTypeArray [objNull]}) exitWith {};
params ["_unit"];
if (MACHINE_OF(_unit) != call FF_main_fnc_sender) exitWith {};

{
    if (_unit in (_y get "units")) exitWith {_y set ["isWounded", true]};
} forEach (HORDES get "living");
