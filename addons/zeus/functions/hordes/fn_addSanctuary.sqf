#include "..\..\script_component.hpp"
/*
 * Adds a round sanctuary, on the server. It never replaces one, which may be another curator's.
 *
 * Arguments:
 * 0: Name, or "" for a free one <STRING>
 * 1: Position ASL, or an object to follow <ARRAY, OBJECT>
 * 2: Radius <NUMBER>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_name", "_place", "_radius"];

private _taken = [] call FFATM_fnc_getSanctuaries apply {toLower (_x getOrDefault ["id", ""])};
_name = trim _name;
if (_name != "" && {toLower _name in _taken}) exitWith {["STR_FF_Zeus_sanctuaryTaken", _name]};

private _number = 0;
while {_name == "" || {toLower _name in _taken}} do {
    _number = _number + 1;
    _name = format ["Zeus %1", _number];
};
private _isAdded = [_name, [["position", _place], ["area", [_radius, _radius]]]] call FFATM_fnc_addSanctuary;
[["STR_FF_Zeus_sanctuaryRefused", "STR_FF_Zeus_sanctuaryAdded"] select _isAdded, _name select [0, 100]]
