#include "..\..\script_component.hpp"
/*
 * Creates one unit of a horde, on the first of the enemy sides.
 *
 * Arguments:
 * 0: Horde <HASHMAP>
 * 1: [class, position ASL] <ARRAY>
 *
 * Return Value:
 * It was created <BOOL>
 *
 * Public: No
 */

params ["_horde", "_placed"];
_placed params ["_class", "_position"];

if (isNull (_horde get "group")) then {
    _horde set ["group", createGroup [(SETTINGS get "enemySides") param [0, east], true]];
};
private _group = _horde get "group";
private _unit = _group createUnit [_class, ASLToAGL _position, [], 0, "CAN_COLLIDE"];
if (isNull _unit) exitWith {false};

// Until it joins, a unit is on its class's side.
[_unit] joinSilent _group;
(_horde get "units") pushBack _unit;
FFATM_hordeUnits pushBack _unit;
true
