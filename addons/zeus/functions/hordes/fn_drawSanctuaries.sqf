#include "..\..\script_component.hpp"
/*
 * Outlines the sanctuaries on Zeus's map.
 *
 * Arguments:
 * 0: Map <CONTROL>
 *
 * Public: No
 */

#define BLUE [0.3, 0.6, 1, 0.9]
params ["_map"];

{
    _x get "area" params ["_a", "_b", "_angle", "_isRectangle"];
    private _outline = [_x get "position", _a, _b, _angle, BLUE, ""];
    if (_isRectangle) then {_map drawRectangle _outline} else {_map drawEllipse _outline};
} forEach ([] call FFATM_fnc_getSanctuaries);
