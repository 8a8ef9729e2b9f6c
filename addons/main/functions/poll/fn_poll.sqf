#include "..\..\script_component.hpp"
/*
 * Puts a question to every machine. The server gathers the answers.
 *
 * Arguments:
 * 0: Question <STRING>
 * 1: Gets [rows, arguments], unless the server refuses. A row is [machine id, name, unit, answer]; the
 *    answer is nil for a machine that gave none in time <CODE>
 * 2: Arguments for the callback <ANY>
 *
 * Public: No
 */

params ["_question", "_callback", ["_arguments", []]];

(STATE get "pollCallbacks") set [_question, [_callback, _arguments]];
[[_question], "FF_main_fnc_openPoll"] call FF_main_fnc_toServer;
