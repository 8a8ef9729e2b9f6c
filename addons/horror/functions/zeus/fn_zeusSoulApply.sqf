#include "..\..\script_component.hpp"
/*
 * Carries out a Zeus command on the dead player's machine. Only the server may send it.
 *
 * Arguments:
 * 0: The body that is meant <OBJECT>
 * 1: Command, as for FF_horror_fnc_zeusSoulCommand <STRING>
 *
 * Public: No
 */

if (!hasInterface || {call FF_main_fnc_sender != SERVER_ID}) exitWith {};
params [["_body", objNull, [objNull]], ["_command", "", [""]]];

if (!FF_horror_soulRunning) exitWith {
    if (_command in ["respawn", "recover"] && _body == player) then {setPlayerRespawnTime 0};
};
private _state = FF_horror_soulState;
// The command was meant for an earlier death.
if (_body != _state get "body" && {!isNull (_state get "body")}) exitWith {};

switch (_command) do {
    case "shield": {_state set ["shielded", true]};
    case "skip": {FF_horror_run set ["skips", (FF_horror_run get "skips") + 1]};
    case "respawn": {_state set ["forceRespawn", true]};
    case "recover": {[_state, "Zeus has asked for it"] call FF_horror_fnc_recoverSoul};
};
