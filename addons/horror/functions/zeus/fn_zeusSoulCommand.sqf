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

private _fnc_refuse = {[WARN_BAD_VALUE, "zeusSoulCommand", "expected " + _this] call FF_main_fnc_warn};
if !(_this isEqualTypeParams [nil, ""]) exitWith {"[player or ""all"", command]" call _fnc_refuse};
params [["_target", objNull], "_command"];

if (!isServer) exitWith {[[_target, _command], "FF_horror_fnc_zeusSoulCommand"] call FF_main_fnc_forward};
if !(["zeusSoulCommand", "FF_horror_fnc_zeusSoulCommand"] call FF_main_fnc_senderMayCurate) exitWith {};

_command = toLower _command;
if !(_command in ["shield", "skip", "respawn", "recover"]) exitWith {
    format ["""shield"", ""skip"", ""respawn"" or ""recover"", got ""%1""", _command select [0, 40]] call _fnc_refuse;
};
if (_target isEqualType "" && {toLower _target == "all"}) then {_target = allPlayers};
if !(_target isEqualType []) then {_target = [_target]};
if (_target isNotEqualTo [] && {!(_target isEqualTypeAll objNull)}) exitWith {
    "a unit, an array of units or ""all""" call _fnc_refuse;
};

private _deaths = values (STATE get "deaths");
private _told = [];
{
    private _id = netId _x;
    private _death = _deaths param [_deaths findIf {_id in [_x get "id", _x get "earlyId"]}, createHashMap];
    // A dead player of whom the server has no record may be the one who is stuck.
    if (count _death == 0 && {alive _x || {!isPlayer _x}}) then {continue};
    private _machine = _death getOrDefault ["machine", [_x] call FF_horror_fnc_machineOf];
    if (_told pushBackUnique _machine < 0) then {continue};
    if (_command == "shield" && count _death > 0) then {
        ["shieldGranted", [["player", [_death] call FF_horror_fnc_describePlayer]]] call FF_horror_fnc_bookEvent;
    };
    [[_death getOrDefault ["body", _x], _command], "FF_horror_fnc_zeusSoulApply", _machine] call FF_main_fnc_toMachine;
} forEach (_target - [objNull]);
