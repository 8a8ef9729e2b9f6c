#include "..\..\script_component.hpp"
/*
 * Draws the nearest zones as rings on the ground, for one frame.
 *
 * Public: No
 */

#define RING_HEIGHT 1
#define ICON "\a3\ui_f\data\map\markers\military\warning_ca.paa"

{
    private _centre = [_x get "position"] call FF_zeus_fnc_locate;
    if (_centre isEqualTo []) then {continue};
    _centre set [2, RING_HEIGHT];
    private _colour = _x get "colour";
    drawIcon3D [ICON, _colour, _centre, 0.8, 0.8, 0, _x get "label"];
    {
        // Each ring is closed by starting from its last corner.
        private _from = _centre vectorAdd (_x select -1);
        {
            private _to = _centre vectorAdd _x;
            drawLine3D [_from, _to, _colour];
            _from = _to;
        } forEach _x;
    } forEach (_x get "rings");
} forEach (ZONE_STATE get "inWorld");
