#include "..\..\script_component.hpp"
/*
 * Picks the zones nearest to a position.
 *
 * Arguments:
 * 0: Zones, as FF_zeus_fnc_readZones gives them <ARRAY>
 * 1: Position <ARRAY>
 * 2: How many at most <NUMBER>
 * 3: Measure to the edge, not to the centre <BOOL>
 *
 * Return Value:
 * Zones, nearest first <ARRAY>
 *
 * Public: No
 */

params ["_zones", "_position", "_most", "_isToEdge"];

private _order = [];
{
    private _centre = [_x get "position"] call FF_zeus_fnc_locate;
    if (_centre isEqualTo []) then {continue};
    _order pushBack [(_centre distance2D _position) - ([0, _x get "radius"] select _isToEdge), _forEachIndex];
} forEach _zones;
_order sort true;
_order select [0, _most] apply {
    _x params ["", "_index"];
    _zones select _index
}
