#include "..\..\script_component.hpp"
/*
 * Makes the shields in the saved loadout those that the body holds now, so that one that was spent or
 * taken does not come back at respawn.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

#define CONTAINER_SLOTS [3, 4, 5]
params ["_state"];

if (!(_state getOrDefault ["owesGear", false]) || {isNull (_state get "body")}) exitWith {};

(_state get "loadout") params ["_saved"];
private _now = getUnitLoadout (_state get "body");
private _isShield = {_x param [0] in [SHIELD, EMPTY_SHIELD]};
{
    (_saved select _x) params ["", ["_cargo", []]];
    (_now select _x) params ["", ["_cargoNow", []]];
    if (_saved select _x isEqualTo [] || {!(_cargo isEqualType [])}) then {continue};
    (_saved select _x) set [1, _cargo - (_cargo select _isShield) + (_cargoNow select _isShield)];
} forEach CONTAINER_SLOTS;
