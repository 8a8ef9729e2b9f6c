#include "..\..\script_component.hpp"
/*
 * Tells whoever asked why nothing was done.
 *
 * Arguments:
 * 0: Machine id, or NOBODY <NUMBER>
 * 1: Cause <STRING>
 *
 * Public: No
 */

params ["_sender", "_cause"];

if (_sender != NOBODY) then {[[_cause], "FFATM_fnc_onRefusal", _sender] call FF_main_fnc_toMachine};
