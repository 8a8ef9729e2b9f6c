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

// This far above the ground or floor under them, a player is flying or falling.
#define LOWEST_FLIGHT 3
params ["_players"];

private _sheltered = [_players] call FFATM_fnc_inSanctuary;
private _rows = _sheltered apply {[MACHINE_OF(_x), "sanctuary"]};
{
    private _vehicle = vehicle _x;
    (getPos _vehicle) params ["", "", "_height"];
    if (_height > LOWEST_FLIGHT) then {
        _rows pushBack [MACHINE_OF(_x), "air"];
        continue;
    };
    if (surfaceIsWater getPosASL _vehicle) then {_rows pushBack [MACHINE_OF(_x), "water"]};
} forEach (_players - _sheltered);
_rows
