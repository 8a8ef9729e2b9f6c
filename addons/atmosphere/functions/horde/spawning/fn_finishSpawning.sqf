#include "..\..\..\script_hordes.hpp"
/*
 * Sets the horde that is being spawned loose, tells of it, and goes on to the next request.
 *
 * Arguments:
 * 0: The spawning's id <NUMBER>
 * 1: Why it is smaller than planned, or "" <STRING>
 *
 * Public: No
 */

params ["_id", "_cause"];
private _spawned = HORDES get "spawning";
if (_spawned getOrDefault ["id", -1] != _id) exitWith {};

private _request = HORDES get "requests" deleteAt 0;
private _units = _spawned get "units";
if (_units isEqualTo []) exitWith {
    call FFATM_fnc_beginSpawning;
    [_request, _cause] call FFATM_fnc_refuseHorde;
};

// Number the units for the extension.
private _first = (HORDES get "lastUnitId") + 1;
private _ids = [];
for "_unitId" from _first to _first + count _units - 1 do {_ids pushBack _unitId};
HORDES set ["lastUnitId", _first + count _units - 1];
(HORDES get "objects") merge (_ids createHashMapFromArray _units);

private _record = _spawned get "record";
(HORDES get "living") set [_id, createHashMapFromArray [
    ["record", _record],
    ["owner", _spawned get "owner"],
    ["group", _spawned get "group"],
    ["allIds", _ids],
    // As of the last step: the living units, and their numbers.
    ["units", _units],
    ["ids", _ids],
    ["isWounded", false]
]];
private _entry = ["id", "pool", "units"] createHashMapFromArray [_id, _record get "pool", _units];
["hordes", _id, _entry] call FF_main_fnc_share;
{_x addCuratorEditableObjects [_units, false]} forEach allCurators;

// The step queues the cue and the first orders, which so come before the announcement.
[_record] call FFATM_fnc_stepHordes;
[FFATM_fnc_announceHorde, [_record, _units, _request get "sender", _cause]] call FFATM_fnc_queueHordeJob;
call FFATM_fnc_beginSpawning;
