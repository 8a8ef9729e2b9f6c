#include "..\..\script_component.hpp"
/*
 * Words a soul's phase.
 *
 * Arguments:
 * 0: Phase <STRING>
 * 1: Is shielded <BOOL>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

params ["_phase", "_isShielded"];

// A shield matters only while waking.
if (_phase != "wake") exitWith {_phase};
format [[localize "STR_FF_Zeus_unshielded", localize "STR_FF_Zeus_shielded"] select _isShielded, _phase]
