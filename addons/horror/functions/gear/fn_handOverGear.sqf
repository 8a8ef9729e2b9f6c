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

// A dropped weapon can outlast its body.
{deleteVehicle _x} forEach (_state get "holders");
private _body = _state get "body";
if (isNull _body) exitWith {};
{deleteVehicle _x} forEach getCorpseWeaponholders _body;
if (isNull objectParent _body) then {deleteVehicle _body} else {objectParent _body deleteVehicleCrew _body};
