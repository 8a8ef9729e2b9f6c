#include "..\..\script_component.hpp"
/*
 * Records a player's death, in place of any earlier one. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 * 1: The body's network id <STRING>
 * 2: Cause of death <STRING>
 *
 * Public: No
 */

#define USER_NAME 3
params ["_machine", "_id", "_cause"];

private _unit = [_machine] call FF_main_fnc_playerOf;
private _uid = getPlayerUID _unit;
if (_uid == "") exitWith {};
if (_machine in (STATE get "deaths")) then {[_machine] call FF_horror_fnc_closeRecord};

// `name` logs an error for a body that has left its group.
private _name = if (isNull group _unit) then {getUserInfo getPlayerID _unit param [USER_NAME, "?"]} else {name _unit};
private _death = createHashMapFromArray [
    ["uid", _uid], ["name", _name], ["machine", _machine], ["id", _id], ["body", objectFromNetId _id], ["earlyId", ""],
    ["position", getPosASL _unit], ["diedAt", call FF_main_fnc_sharedTime], ["wanted", createHashMap]
];
(STATE get "deaths") set [_machine, _death];

private _player = [_death] call FF_horror_fnc_describePlayer;
["died", [["player", _player], ["body", _id], ["machine", _machine], ["cause", _cause]]] call FF_horror_fnc_bookEvent;
