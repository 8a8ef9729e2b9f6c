#include "..\..\..\script_hordes.hpp"
/*
 * Sends the extension's orders for one horde to the machine that has its units.
 *
 * Arguments:
 * 0: The orders <HASHMAP>
 * 1: The units that they name by index <ARRAY>
 * 2: The players that they name by index <ARRAY>
 *
 * Public: No
 */

params ["_steering", "_units", "_players"];

private _prey = _steering get "reveal" apply {_players select _x};
private _moves = _steering get "chases" apply {
    [_x get "units" apply {_units select _x}, _players select (_x get "player"), _x get "limit"]
};
if (_steering get "toTarget" isNotEqualTo []) then {
    _moves pushBack [_steering get "toTarget" apply {_units select _x}, _steering get "record" get "target", 0];
};

// The group is looked up anew, since Zeus or a mission may have moved it to another machine.
private _group = group (_units param [_units findIf {alive _x}, objNull]);
if (isNull _group || {[_prey, _moves] isEqualTo [[], []]}) exitWith {};
[[_group, _prey, _moves], "FFATM_fnc_moveHorde", groupOwner _group max SERVER_ID] call FF_main_fnc_toMachine;
