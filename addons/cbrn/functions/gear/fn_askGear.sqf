#include "..\..\script_component.hpp"
/*
 * Sends the action whose turn it is.
 *
 * Public: No
 */

(STATE get "gearQueue" param [0]) params ["_unit", "_action", "_items"];

if (_unit == player) then {call FF_cbrn_fnc_describePlayer};
private _body = ["action", "unit", "items"] createHashMapFromArray [_action, _unit call FF_cbrn_fnc_describe, _items];
[STATE get "channel", "cbrn.handleGear", _body, FF_cbrn_fnc_finishGear, backpackContainer _unit, {
    private _outcome = ["protection", "hindrance"] createHashMapFromArray [NO_PROTECTION, "failed"];
    [_outcome, objNull] call FF_cbrn_fnc_finishGear;
}, true] call FF_main_fnc_request;
