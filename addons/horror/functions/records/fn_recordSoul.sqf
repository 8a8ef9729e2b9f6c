#include "..\..\script_component.hpp"
/*
 * Takes a machine's report of its own soul. Server only.
 *
 * Arguments:
 * 0: The report's number <NUMBER>
 * 1: Body <OBJECT>
 * 2: The unit that came early, or objNull <OBJECT>
 * 3: Phase <STRING>
 * 4: Is shielded <BOOL>
 *
 * Public: No
 */

if !(_this isEqualTypeParams [0, objNull, objNull, "", true]) exitWith {};
params ["_number", "_body", "_earlyUnit", "_phase", "_isShielded"];

private _machine = call FF_main_fnc_sender;
// Numbers only grow, so this is a repeat or was overtaken.
if (_number <= FF_horror_lastReports getOrDefault [_machine, 0]) exitWith {};
if !(_phase in ["wake", "rise", "seek", "arrival", "ready", "done"]) exitWith {};
FF_horror_lastReports set [_machine, _number];

if (_machine in FF_horror_records && {_phase == "done" || {!isNull _body && {FF_horror_records get _machine get "body" != _body}}}) then {
    [_machine] call FF_horror_fnc_closeRecord;
};
if (_phase == "done") exitWith {};

// After an early respawn, the body may have passed to the server.
private _owners = [_body, _earlyUnit] apply {[_x] call FF_horror_fnc_machineOf};
private _isOwn = _owners select 0 == _machine || {_owners isEqualTo [SERVER_ID, _machine] && {!alive _body} && {!isPlayer _body}};
if (_isOwn && {!(_machine in FF_horror_records)}) then {
    FF_horror_records set [_machine, createHashMapFromArray [
        ["machine", _machine],
        ["body", _body],
        ["id", netId _body],
        ["earlyUnit", objNull],
        ["shielded", false],
        ["diedAt", call FF_main_fnc_sharedTime],
        ["orders", createHashMap],
        ["orderedAt", diag_tickTime],
        ["helper", objNull]
    ]];
};
private _record = FF_horror_records get _machine;
if (isNil "_record") exitWith {};

_record set ["phase", _phase];
if (_isShielded) then {_record set ["shielded", true]};
if (isNull (_record get "earlyUnit") && {_owners select 1 == _machine}) then {
    _record set ["earlyUnit", _earlyUnit];
    _earlyUnit hideObjectGlobal true;
    _earlyUnit enableSimulationGlobal false;
};
[_record] call FF_horror_fnc_publishRecord;
