#include "..\..\script_component.hpp"
/*
 * Logs a warning, once however often it comes up, and keeps it in FF_main_warnings.
 *
 * Arguments:
 * 0: Text <STRING>
 * 1: Show it to the player too <BOOL>
 *
 * Public: No
 */

#define MOST_WARNINGS 500
params ["_text", ["_isShown", false]];

if (count FF_main_warnings >= MOST_WARNINGS || {FF_main_warnings pushBackUnique _text < 0}) exitWith {};
["Warning: " + _text] call FF_main_fnc_log;
if (_isShown && hasInterface) then {systemChat ("FF Horror: " + _text)};
