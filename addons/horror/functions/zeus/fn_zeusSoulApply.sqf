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

if (!IS_RUNNING) exitWith {if (_command in ["respawn", "recover"] && _body == player) then {setPlayerRespawnTime 0}};
// The command was meant for an earlier death.
if (_body != SOUL get "body" && {!isNull (SOUL get "body")}) exitWith {};

switch (_command) do {
    case "shield": {SOUL set ["shielded", true]};
    case "skip": {NOTES set ["skips", (NOTES get "skips") + 1]};
    case "respawn": {SOUL set ["forceRespawn", true]};
    case "recover": {["Zeus has asked for it"] call FF_horror_fnc_recoverSoul};
};
