#include "..\..\script_component.hpp"
/*
 * Tells the journal that a player has died, so that it counts in missions with no soul respawn too. Server only.
 *
 * Arguments:
 * 0: The body <OBJECT>
 * 1: The killer, or objNull <OBJECT>
 *
 * Public: No
 */

// With respawnOnStart, the game takes each player who joins to this corner of the map and kills them.
#define START_CORNER [10, 10]
#define CORNER_RADIUS 3
params ["_body", "_killer"];

if (_body distance2D START_CORNER < CORNER_RADIUS) exitWith {};

private _killerName = switch (true) do {
    case (isNull _killer || _killer == _body): {""};
    case (isPlayer _killer && {alive _killer}): {name _killer};
    default {typeOf _killer};
};
private _aceCause = format ["%1", _body getVariable ["ace_medical_causeOfDeath", "unknown"]] select [0, 80];
private _death = [owner _body max SERVER_ID, getPlayerUID _body, netId _body, getPosASL _body, _killerName, _aceCause];
[["death", _death]] call FF_main_fnc_tellJournal;
