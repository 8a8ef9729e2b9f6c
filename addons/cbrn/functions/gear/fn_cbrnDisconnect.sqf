#include "..\..\script_component.hpp"
/*
 * Disconnects a unit's pack. It works from any machine.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Return Value:
 * False for a unit that is dead or null <BOOL>
 *
 * Example:
 * [player] call FF_cbrn_fnc_cbrnDisconnect
 *
 * Public: Yes
 */

params [["_unit", objNull, [objNull]]];

["cbrnDisconnect", [_unit], {[_unit, "disconnect"] call FF_cbrn_fnc_handleGear}] call FF_cbrn_fnc_onOwner
