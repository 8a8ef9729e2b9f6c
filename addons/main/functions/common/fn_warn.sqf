#include "..\..\script_component.hpp"
/*
 * Logs a warning for the mission maker, once however often it comes up.
 *
 * Arguments:
 * 0: Kind, one of the WARN_ constants <STRING>
 * 1: Path: the setting, variable or function that it is about, or "" <STRING>
 * 2: Text <STRING>
 * 3: Show it to the player too <BOOL>
 *
 * Public: No
 */

#define MOST_WARNINGS 500
params ["_kind", "_path", "_text", ["_isShown", false]];

private _lines = STATE get "warningLines";
private _line = [[_path, _text] joinString ": ", _text] select (_path == "");
if (count _lines >= MOST_WARNINGS || {_lines pushBackUnique _line < 0}) exitWith {};

(STATE get "warnings") pushBack (["kind", "path", "text"] createHashMapFromArray [_kind, _path, _text]);
// A copy to look at in the debug console. The mod never reads it.
FF_main_warnings = +_lines;

["Warning: " + _line] call FF_main_fnc_log;
if (_isShown && hasInterface) then {systemChat ("FF Horror: " + _line)};
