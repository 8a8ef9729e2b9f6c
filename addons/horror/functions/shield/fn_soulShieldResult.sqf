#include "..\..\script_component.hpp"
/*
 * Takes the outcome of a shield request from the server.
 *
 * Arguments:
 * 0: Helper <OBJECT>
 * 1: Body <OBJECT>
 * 2: Outcome <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["", "_body", "_outcome"];

if (_outcome == "shielded" && {!isNil "FF_horror_soulState"} && {FF_horror_soulState get "body" == _body}) then {
    FF_horror_soulState set ["shielded", true];
};
call FF_horror_fnc_showOutcome;
