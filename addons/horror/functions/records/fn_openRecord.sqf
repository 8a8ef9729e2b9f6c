#include "..\..\script_component.hpp"
/*
 * Records a player's death, in place of any earlier one. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 * 1: The body's network id <STRING>
 * 2: Cause of death <STRING>
 * 3: The group that they say they died in <GROUP>
 *
 * Public: No
 */

params ["_machine", "_id", "_cause", "_claimedGroup"];

private _unit = [_machine] call FF_main_fnc_playerOf;
private _uid = getPlayerUID _unit;
if (_uid == "") exitWith {};

// The body may have left its group by now. The claim gives nothing away, since a player can join any group.
private _group = [group _unit, _claimedGroup] select isNull group _unit;

private _death = _unit call FF_horror_fnc_describeUnit;
_death insert [
    ["machine", _machine], ["id", _id], ["body", objectFromNetId _id], ["diedAt", call FF_main_fnc_sharedTime],
    ["earlyId", ""], ["wanted", createHashMap], ["isFresh", true], ["side", side _group]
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
// A player who has rejoined can die before their remembered death is restored.
private _remembered = (STATE get "absent") deleteAt _uid;
if (!isNil "_remembered" && {SETTINGS get "rememberDead"}) then {[_remembered, _machine] call FF_horror_fnc_orderDeath};
(STATE get "deaths") set [_machine, _death];

private _holders = ["player", "group", "side"] createHashMapFromArray [_unit, _group, side _group];
private _pool = if (isNull group _unit) then {
    (_holders get (SETTINGS get "livesScope")) call FF_horror_fnc_namePool
} else {
    _unit call FF_horror_fnc_getPool
};
["died", [
    ["player", [_death] call FF_horror_fnc_describePlayer], ["body", _id], ["machine", _machine], ["cause", _cause],
    ["side", str side _group], ["group", netId _group], ["pool", _pool]
]] call FF_horror_fnc_bookEvent;
