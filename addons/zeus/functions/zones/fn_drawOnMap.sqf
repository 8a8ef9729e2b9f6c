#include "..\..\script_component.hpp"
/*
 * Draws the zones on Zeus's map, for one frame.
 *
 * Arguments:
 * 0: Map <CONTROL>
 *
 * Public: No
 */

#define ICON "\a3\ui_f\data\map\markers\military\warning_ca.paa"
#define FILL "#(rgb,8,8,3)color(1,1,1,0.25)"
params ["_map"];

{
    private _centre = [_x get "position"] call FF_zeus_fnc_locate;
    if (_centre isEqualTo []) then {continue};
    private _colour = _x get "colour";
    {_map drawEllipse [_centre, _x, _x, 0, _colour, FILL]} forEach (_x get "radii");
    _map drawIcon [ICON, _colour, _centre, 20, 20, 0, _x get "label", 2];
} forEach (ZONE_STATE get "onMap");
