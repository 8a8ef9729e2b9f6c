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

params ["_machine", "_id", "_cause"];

private _unit = [_machine] call FF_main_fnc_playerOf;
private _uid = getPlayerUID _unit;
if (_uid == "") exitWith {};

private _death = _unit call FF_horror_fnc_describeUnit;
_death insert [
    ["machine", _machine], ["id", _id], ["body", objectFromNetId _id], ["diedAt", call FF_main_fnc_sharedTime],
    ["earlyId", ""], ["wanted", createHashMap], ["isFresh", true], ["side", side group _unit]
];
private _earlier = STATE get "deaths" get _machine;
if (!isNil "_earlier") then {
    // Only a player who dies in their early unit has not been back in between.
    private _hasReturned = _earlier get "earlyId" != _id;
    [_machine, _hasReturned] call FF_horror_fnc_closeRecord;
    // The group is told of a death once.
    _death set ["isFresh", _hasReturned];
    if ("isRestored" in _earlier) then {_death set ["diedAt", _earlier get "diedAt"]};
};
(STATE get "absent") deleteAt _uid;
(STATE get "deaths") set [_machine, _death];

["died", [
    ["player", [_death] call FF_horror_fnc_describePlayer], ["body", _id], ["machine", _machine], ["cause", _cause],
    ["side", str side group _unit], ["group", netId group _unit], ["pool", _unit call FF_horror_fnc_getPool]
]] call FF_horror_fnc_bookEvent;
