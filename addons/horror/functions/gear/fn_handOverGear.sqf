#include "..\..\script_component.hpp"
/*
 * Moves the saved gear to a unit, once, and deletes the old body with its dropped weapons.
 *
 * Arguments:
 * 0: State <HASHMAP>
 * 1: Unit <OBJECT>
 *
 * Public: No
 */

params ["_state", "_unit"];

if !(_state getOrDefault ["owesGear", false]) exitWith {};
[_state] call FF_horror_fnc_copyShields;
_state set ["owesGear", false];

[_unit, _state get "loadout"] call CBA_fnc_setLoadout;
// The game puts the profile's glasses on a new unit.
if (goggles _unit != _state get "facewear") then {
    removeGoggles _unit;
    if (_state get "facewear" != "") then {_unit addGoggles (_state get "facewear")};
};

[_state get "body", _state get "holders"] call FF_horror_fnc_deleteBody;
