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

private _body = _state get "body";
if (isNull _body || {!(_state get "owesGear")}) exitWith {};

private _saved = _state get "loadout" select 0;
private _now = getUnitLoadout _body;
private _isShield = {_x select 0 in [SHIELD, EMPTY_SHIELD]};
{
    private _container = _saved select _x;
    if (_container isEqualTo []) then {continue};
    private _cargo = _container select 1;
    _container set [1, (_cargo - (_cargo select _isShield)) + ((_now select _x param [1, []]) select _isShield)];
} forEach CONTAINER_SLOTS;
