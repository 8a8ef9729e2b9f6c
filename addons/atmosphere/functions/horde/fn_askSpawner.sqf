#include "..\..\script_component.hpp"
/*
 * Sends a command about the first horde in the queue, and ends that horde if it fails.
 *
 * Arguments:
 * 0: Command <STRING>
 * 1: Body <ANY>
 * 2: Gets [reply, horde] <CODE>
 *
 * Public: No
 */

params ["_command", "_body", "_onReply"];

[FFATM_hordeChannel, _command, _body, _onReply, FFATM_hordeQueue select 0, {
    [(_this select 2) regexReplace ["^horde\.\w+: ", ""]] call FFATM_fnc_endHorde;
}] call FF_main_fnc_request;
