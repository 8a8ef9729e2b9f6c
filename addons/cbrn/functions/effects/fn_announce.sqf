#include "..\..\script_component.hpp"
/*
 * Tells the mission of a change, as a CBA event and through its callback.
 *
 * Arguments:
 * 0: Event <STRING>
 * 1: The callback's key <STRING>
 * 2: [unit, new, old] <ARRAY>
 *
 * Public: No
 */

params ["_ff_event", "_ff_key", "_ff_change"];

[_ff_event, +_ff_change] call CBA_fnc_localEvent;
+_ff_change call (FF_cbrn_settings getOrDefault [_ff_key, {}]);
