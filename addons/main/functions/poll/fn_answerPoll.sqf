#include "..\..\script_component.hpp"
/*
 * Gives the server this machine's answer to a poll.
 *
 * Arguments:
 * 0: Question <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_question"];

(STATE get "questions" get _question) params ["_answer"];
[[_question, [] call _answer, profileName], "FF_main_fnc_noteAnswer"] call FF_main_fnc_toServer;
