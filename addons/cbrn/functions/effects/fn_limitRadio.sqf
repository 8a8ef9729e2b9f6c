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

params ["_unit", "_factor"];

private _range = ["radio", _unit getVariable ["tf_sendingDistanceMultiplicator", 1], _factor] call FF_cbrn_fnc_borrow;
_unit setVariable ["tf_sendingDistanceMultiplicator", _range];
