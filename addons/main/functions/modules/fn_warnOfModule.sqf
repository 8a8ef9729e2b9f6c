#include "..\..\script_component.hpp"
/*
 * Warns of a mistake in a module, and says where to find it. A maker who plays a preview sees it in chat.
 *
 * Arguments:
 * 0: Kind, one of the WARN_ constants <STRING>
 * 1: Module <OBJECT>
 * 2: Text <STRING>
 *
 * Public: No
 */

params ["_kind", "_logic", "_text"];

private _name = vehicleVarName _logic;
if (_name == "") then {_name = format ["at %1", getPosASL _logic select [0, 2] apply {round _x}]};
[_kind, format ["%1 module %2", getText (configOf _logic >> "displayName"), _name], _text, true] call FF_main_fnc_warn;
