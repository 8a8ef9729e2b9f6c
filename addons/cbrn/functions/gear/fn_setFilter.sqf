#include "..\..\script_component.hpp"
/*
 * Notes the minutes of one mask family on a unit.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: [family, minutes] <ARRAY>
 *
 * Public: No
 */

params ["_unit", "_filter"];

private _filters = +(_unit getVariable ["FF_horror_cbrnMaskMinutes", createHashMap]);
_filters set _filter;
_unit setVariable ["FF_horror_cbrnMaskMinutes", _filters];
