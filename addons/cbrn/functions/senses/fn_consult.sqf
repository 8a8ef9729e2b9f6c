#include "..\..\script_component.hpp"
/*
 * Runs one of the mission's callbacks, and warns once if its result is of the wrong type.
 *
 * Arguments:
 * 0: Settings <HASHMAP>
 * 1: The callback's key <STRING>
 * 2: Its arguments <ARRAY>
 * 3: Stands in for a wrong result <NUMBER or BOOL>
 *
 * Return Value:
 * The result <NUMBER or BOOL>
 *
 * Public: No
 */

// A callback that assigns without `private` must not reach the tick's variables.
privateAll;
#pragma hemtt ignore_variables ["_ff_isSensing"]
private _ff_isSensing = true;

params ["_ff_settings", "_ff_key", "_ff_arguments", "_ff_fallback"];

private _result = [+_ff_arguments call (_ff_settings get _ff_key)];
if (_result isEqualTypeArray [_ff_fallback] && {_result findIf {_x isEqualType 0 && {!finite _x}} < 0}) exitWith {
    _result param [0]
};

private _expected = ["a number", "true or false"] select (_ff_fallback isEqualType true);
[WARN_CALLBACK, "FF_cbrn_config." + _ff_key, "expected it to return " + _expected] call FF_main_fnc_warn;
_ff_fallback
