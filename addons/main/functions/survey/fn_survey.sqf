#include "..\..\script_component.hpp"
/*
 * Asks every machine about one of FF_main_topics. The server gathers the answers.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Gets [rows, arguments], unless the server refuses. A row is [machine id, name, unit, answer]; the
 *    answer is nil for a machine that gave none in time <CODE>
 * 2: Arguments for the callback <ANY>
 *
 * Public: No
 */

params ["_topic", "_callback", ["_arguments", []]];

FF_main_surveyCallbacks set [_topic, [_callback, _arguments]];
[[_topic], "FF_main_fnc_openSurvey"] call FF_main_fnc_toServer;
