#include "..\..\script_component.hpp"
/*
 * Acts on the souls of dead players. The server takes it from a curator, or from a script of its own.
 *
 * Arguments:
 * 0: A player's unit or body, an array of them, or "all" <OBJECT, ARRAY, STRING>
 * 1: "shield" grants one for free; "skip" goes to the next phase; "respawn" cuts the sequence short;
 *    "recover" does so at once and with no extension <STRING>
 *
 * Example:
 * ["all", "shield"] call FF_horror_fnc_zeusSoulCommand
 *
 * Public: Yes
 */

if !(_this isEqualType [] && {_this isEqualTypeParams [nil, ""]}) exitWith {
    [WARN_BAD_VALUE, "zeusSoulCommand", "expected [player or ""all"", command]"] call FF_main_fnc_warn;
};
params [["_target", objNull], "_command"];

if (!isServer) exitWith {[[_target, _command], "FF_horror_fnc_zeusSoulCommand"] call FF_main_fnc_forward};
if !(["zeusSoulCommand"] call FF_main_fnc_senderMayCurate) exitWith {};

_command = toLower _command;
if !(_command in ["shield", "skip", "respawn", "recover"]) exitWith {
    [WARN_BAD_VALUE, "zeusSoulCommand", format ["expected ""shield"", ""skip"", ""respawn"" or ""recover"", got ""%1""", _command select [0, 40]]] call FF_main_fnc_warn;
};
if (_target isEqualType "" && {toLower _target == "all"}) then {_target = allPlayers};
if !(_target isEqualType []) then {_target = [_target]};
if (_target isNotEqualTo [] && {!(_target isEqualTypeAll objNull)}) exitWith {
    [WARN_BAD_VALUE, "zeusSoulCommand", "expected a unit, an array of units or ""all"""] call FF_main_fnc_warn;
};

private _records = values FF_horror_records;
private _told = [];
{
    private _unit = _x;
    private _record = _records param [_records findIf {_unit in [_x get "body", _x get "earlyUnit"]}, createHashMap];
    // A dead player of whom the server has no record may be the one who is stuck.
    if (count _record == 0 && {alive _unit || {!isPlayer _unit}}) then {continue};
    private _machine = _record getOrDefault ["machine", [_unit] call FF_horror_fnc_machineOf];
    if (_told pushBackUnique _machine < 0) then {continue};
    if (_command == "shield" && count _record > 0) then {
        _record set ["shielded", true];
        [_record] call FF_horror_fnc_publishRecord;
    };
    [[_record getOrDefault ["body", _unit], _command], "FF_horror_fnc_zeusSoulApply", _machine] call FF_main_fnc_toMachine;
} forEach (_target select {!isNull _x});
