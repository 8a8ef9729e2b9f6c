#include "..\..\script_component.hpp"
/*
 * Takes the outcome of a shield request from the server, and tells the player and the mission.
 *
 * Arguments:
 * 0: Helper <OBJECT>
 * 1: Body <OBJECT>
 * 2: Outcome <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_helper", "_body", "_outcome"];

if (_outcome == "shielded" && IS_RUNNING && {SOUL get "body" == _body}) then {SOUL set ["shielded", true]};

private _text = switch (_outcome) do {
    case "shielded": {localize "STR_FF_Horror_outcome_shielded"};
    case "noShield": {localize "STR_FF_Horror_outcome_noShield"};
    case "alreadyShielded": {localize "STR_FF_Horror_outcome_alreadyShielded"};
    case "busy": {localize "STR_FF_Horror_outcome_busy"};
    case "wrongSender": {localize "STR_FF_Horror_outcome_wrongSender"};
    case "helperDead": {localize "STR_FF_Horror_outcome_helperDead"};
    case "tooFar": {localize "STR_FF_Horror_outcome_tooFar"};
    case "noSoul": {localize "STR_FF_Horror_outcome_noSoul"};
    case "refunded": {localize "STR_FF_Horror_outcome_refunded"};
    default {localize "STR_FF_Horror_outcome_failed"};
};
if (hasInterface) then {systemChat _text};
["FF_horror_soulShieldResult", [_helper, _body, _outcome]] call CBA_fnc_localEvent;
