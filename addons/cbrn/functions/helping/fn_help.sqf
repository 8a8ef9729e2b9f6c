#include "..\..\script_component.hpp"
/*
 * Asks the patient's machine to carry out what the player chose, and says what the helper has to give.
 *
 * Arguments:
 * 0: Patient <OBJECT>
 * 1: Helper <OBJECT>
 * 2: "maskPatient", "replaceFilter" or "inspect" <STRING>
 *
 * Public: No
 */

params ["_patient", "_helper", "_action"];

private _items = items _helper;
private _filters = [_helper getVariable ["FF_horror_cbrnMaskMinutes", []], []] call FF_main_fnc_encode;
private _job = ["patient", "helper", "action", "items", "filters"] createHashMapFromArray [
    _patient, _helper, _action, _items arrayIntersect _items, _filters
];
(STATE get "helping") set [_action, _patient];
["FF_cbrn_help", [_job], _patient] call CBA_fnc_targetEvent;
