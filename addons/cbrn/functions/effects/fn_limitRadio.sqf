#include "..\..\script_component.hpp"
/*
 * Scales TFAR's sending range.
 *
 * Arguments:
 * Factor <NUMBER>
 *
 * Public: No
 */

private _old = FF_cbrn_unit getVariable ["tf_sendingDistanceMultiplicator", 1];
if ([_this, _old] isEqualTo FF_cbrn_lastRadio) exitWith {};

private _new = ["radio", _old, _this] call FF_cbrn_fnc_borrow;
if (_new != _old) then {FF_cbrn_unit setVariable ["tf_sendingDistanceMultiplicator", _new]};
FF_cbrn_lastRadio = [_this, _new];
