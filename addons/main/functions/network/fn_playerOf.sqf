#include "..\..\script_component.hpp"
/*
 * Finds the player on a machine, dead or alive. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 *
 * Return Value:
 * The unit, or objNull <OBJECT>
 *
 * Public: No
 */

params ["_id"];

if (_id == SERVER_ID) exitWith {player};
private _players = allPlayers;
_players param [_players findIf {owner _x == _id}, objNull]
