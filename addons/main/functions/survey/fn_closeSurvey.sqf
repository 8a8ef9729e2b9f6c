#include "..\..\script_component.hpp"
/*
 * Hands the rows of a survey to whoever asked on this machine.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Rows <ARRAY>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_topic", "_rows"];

(FF_main_surveyCallbacks getOrDefault [_topic, [{}, []]]) params ["_callback", "_arguments"];
[_rows, _arguments] call _callback;
