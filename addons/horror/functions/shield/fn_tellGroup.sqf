#include "..\..\script_component.hpp"
/*
 * Tells the living player who of their group has just fallen, and where. Many at once make one line.
 *
 * Public: No
 */

#define MOST_LINES 3
private _fallen = (STATE get "fallen") select {_x get "uid" != getPlayerUID player};
STATE set ["fallen", []];
if (_fallen isEqualTo [] || {!alive player} || IS_RUNNING) exitWith {};

private _directions = [
    localize "STR_FF_Horror_north", localize "STR_FF_Horror_northEast",
    localize "STR_FF_Horror_east", localize "STR_FF_Horror_southEast",
    localize "STR_FF_Horror_south", localize "STR_FF_Horror_southWest",
    localize "STR_FF_Horror_west", localize "STR_FF_Horror_northWest"
];
private _text = localize "STR_FF_Horror_fallen";
private _others = count _fallen - 1;
if (count _fallen > MOST_LINES) then {
    private _distances = _fallen apply {player distance2D (_x get "place")};
    _fallen = _fallen select [_distances find selectMin _distances, 1];
    _text = localize "STR_FF_Horror_manyFallen";
};
{
    private _place = _x get "place";
    private _direction = _directions select (round ((player getDir _place) / 45) % 8);
    systemChat format [_text, _x get "name", round (player distance2D _place), _direction, _others];
} forEach _fallen;
