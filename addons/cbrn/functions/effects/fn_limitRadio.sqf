#include "..\..\script_component.hpp"
/*
 * Scales TFAR's sending range.
 *
 * Arguments:
 * Factor <NUMBER>
 *
 * Public: No
 */

if (!FF_cbrn_hasTfar) exitWith {};
private _old = FF_cbrn_unit getVariable ["tf_sendingDistanceMultiplicator", 1];
private _new = ["radio", _old, _this] call FF_cbrn_fnc_borrow;
if (_new != _old) then {FF_cbrn_unit setVariable ["tf_sendingDistanceMultiplicator", _new]};
