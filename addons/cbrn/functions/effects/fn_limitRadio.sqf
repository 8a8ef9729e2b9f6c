#include "..\..\script_component.hpp"
/*
 * Scales TFAR's sending range.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Factor <NUMBER>
 *
 * Public: No
 */

#define RANGE_VARIABLE "tf_sendingDistanceMultiplicator"
params ["_unit", "_factor"];

// An error here would also skip the effects that follow, such as wounds.
private _range = _unit getVariable [RANGE_VARIABLE, 1];
if !(_range isEqualType 0 && {finite _range}) then {
    [WARN_BAD_VALUE, RANGE_VARIABLE, "expected a number, so 1 is used"] call FF_main_fnc_warn;
    _range = 1;
};
_unit setVariable [RANGE_VARIABLE, ["radio", _range, _factor] call FF_cbrn_fnc_borrow];
