#include "..\..\script_component.hpp"
/*
 * Drops the minutes of a mask that a unit has given away, unless it has another of that family.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Family <STRING>
 *
 * Public: No
 */

params ["_unit", "_family"];

private _pairs = SETTINGS get "maskModels" select {_x isEqualTypeArray ["", ""] && {_x param [0] == _family}};
private _models = flatten [_family, _pairs] apply {toLower _x};
if (_models findAny (items _unit + [goggles _unit] apply {toLower _x}) >= 0) exitWith {};

private _filters = [_unit getVariable ["FF_horror_cbrnMaskMinutes", []]] call FF_main_fnc_toPairs;
_filters = _filters select {_x param [0] != _family};
_unit setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray _filters, true];
