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

// A callback that assigns without `private` must not reach the tick's variables.
privateAll;

params ["_ff_event", "_ff_key", "_ff_change"];

[_ff_event, +_ff_change] call CBA_fnc_localEvent;
+_ff_change call (FF_cbrn_settings getOrDefault [_ff_key, {}]);
