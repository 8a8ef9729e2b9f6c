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

// A script may have written the family in another letter case.
private _others = (_unit getVariable ["FF_horror_cbrnMaskMinutes", createHashMap] toArray false) select {_x select 0 != _filter select 0};
private _filters = createHashMapFromArray _others;
_filters set _filter;
_unit setVariable ["FF_horror_cbrnMaskMinutes", _filters];
