#include "..\..\script_component.hpp"
/*
 * Says whether a unit is a machine's player, or one that they have respawned from and not yet accounted
 * for. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 * 1: The unit's network id <STRING>
 *
 * Return Value:
 * It is <BOOL>
 *
 * Public: No
 */

params ["_machine", "_id"];

if (_id in (STATE get "claimants")) exitWith {STATE get "claimants" get _id == _machine};
private _unit = objectFromNetId _id;
isPlayer _unit && {[_unit] call FF_horror_fnc_machineOf == _machine}
