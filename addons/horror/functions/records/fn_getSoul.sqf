#include "..\..\script_component.hpp"
/*
 * Describes the soul of a dead player, on any machine.
 *
 * Arguments:
 * 0: The body, or the hidden unit of a player who respawned early <OBJECT>
 *
 * Return Value:
 * "unit" (the player's), "body", "phase", "shielded" and "diedAt" (FF_main_fnc_sharedTime); empty with no soul under way <HASHMAP>
 *
 * Example:
 * ([cursorObject] call FF_horror_fnc_getSoul) getOrDefault ["phase", "alive"]
 *
 * Public: Yes
 */

params [["_unit", objNull, [objNull]]];

(_unit getVariable ["FF_horror_soul", [objNull, objNull, "done"]]) params ["_body", "_earlyUnit", "_phase", "_isShielded", "_diedAt"];
// The next life inherits the variable, which is not about that unit.
if (isNull _unit || _phase == "done" || {!(_unit in [_body, _earlyUnit])}) exitWith {createHashMap};
["unit", "body", "phase", "shielded", "diedAt"] createHashMapFromArray [[_earlyUnit, _body] select isNull _earlyUnit, _body, _phase, _isShielded, _diedAt]
