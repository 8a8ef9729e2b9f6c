#include "..\..\script_component.hpp"
/*
 * Puts an action on the scroll menu.
 *
 * Arguments:
 * 0: Object <OBJECT>
 * 1: Action <STRING>
 * 2: Priority <NUMBER>
 *
 * Return Value:
 * What addAction returned <NUMBER>
 *
 * Public: No
 */

params ["_object", "_action", "_priority"];

(_action call FF_cbrn_fnc_nameAction) params ["_id", "_label"];
_object addAction [_label, {
    params ["", "_caller", "", "_arguments"];
    _arguments params ["_action"];
    if (_caller == player) then {_action call FF_cbrn_fnc_useAction};
}, [_action, _id], _priority, _priority > 0, true, "", "true", [-1, STATION_RANGE] select (_object != player)]
