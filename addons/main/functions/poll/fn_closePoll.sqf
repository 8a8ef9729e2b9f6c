#include "..\..\script_component.hpp"
/*
 * Hands the rows of a poll to whoever asked on this machine.
 *
 * Arguments:
 * 0: Question <STRING>
 * 1: Rows <ARRAY>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_question", "_rows"];

(STATE get "pollCallbacks" getOrDefault [_question, [{}, []]]) params ["_callback", "_arguments"];
[_rows, _arguments] call _callback;
