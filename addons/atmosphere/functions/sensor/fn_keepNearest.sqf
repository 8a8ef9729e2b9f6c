#include "..\..\script_component.hpp"
/*
 * Keeps as many units as a scan may hold. It halves its way to their radius, which the engine does much
 * faster than a script could sort a thousand units.
 *
 * Arguments:
 * 0: Units <ARRAY>
 * 1: A radius around the player that holds them all <NUMBER>
 *
 * Return Value:
 * The nearest of them <ARRAY>
 *
 * Public: No
 */

params ["_outer", "_far"];

private _inner = [];
private _near = 0;
for "_halving" from 1 to 10 do {
    private _radius = (_near + _far) / 2;
    private _inside = _outer inAreaArray [player, _radius, _radius];
    if (count _inside > MOST_CONTACTS) then {
        _outer = _inside;
        _far = _radius;
    } else {
        _inner = _inside;
        _near = _radius;
    };
};
(_inner + (_outer - _inner)) select [0, MOST_CONTACTS]
