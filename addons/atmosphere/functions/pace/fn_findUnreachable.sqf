#include "..\..\script_component.hpp"
/*
 * Finds the players at whom no horde should be sent.
 *
 * Arguments:
 * 0: Living players <ARRAY>
 *
 * Return Value:
 * For each of them, [machine id, "sanctuary", "air" or "water"] <ARRAY>
 *
 * Public: No
 */

// A vehicle this far above what is under it is flying.
#define LOWEST_FLIGHT 3
params ["_players"];

private _rows = [];
{
    private _vehicle = vehicle _x;
    (getPos _vehicle) params ["", "", "_height"];
    if (_vehicle != _x && _height > LOWEST_FLIGHT) then {
        _rows pushBack [MACHINE_OF(_x), "air"];
        continue;
    };
    if (surfaceIsWater getPosASL _vehicle) then {_rows pushBack [MACHINE_OF(_x), "water"]};
} forEach _players;
_rows
