#include "..\..\script_component.hpp"
/*
 * Tells the mission of a change, as a CBA event and through its callback.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: The new value <NUMBER or HASHMAP>
 * 2: "danger" or "protection" <STRING>
 * 3: Event <STRING>
 * 4: The key of the callback <STRING>
 *
 * Public: No
 */

// A callback that assigns without `private` must not reach the tick's variables.
privateAll;
params ["_ff_unit", "_ff_new", "_ff_subject", "_ff_event", "_ff_callback"];

private _ff_state = STATE;
private _ff_announced = _ff_state get "announced";
private _ff_change = [_ff_unit, _ff_new, _ff_announced get _ff_subject];
_ff_announced set [_ff_subject, _ff_new];
if (0 in _ff_change) then {
    [["CBRN: the player is in gas", "CBRN: the player is out of the gas"] select (_ff_new == 0)] call FF_main_fnc_log;
};

[_ff_event, +_ff_change] call CBA_fnc_localEvent;
+_ff_change call (_ff_state get "settings" getOrDefault [_ff_callback, {}]);
