#include "..\..\script_component.hpp"
/*
 * Writes an area's id as text. `str` would round a long number to six digits.
 *
 * Arguments:
 * 0: Id <STRING or NUMBER>
 *
 * Return Value:
 * Id <STRING>
 *
 * Public: No
 */

params ["_id"];

if (_id isEqualType 0 && {_id == floor _id}) exitWith {_id toFixed 0};
format ["%1", _id]
