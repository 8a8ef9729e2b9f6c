#include "..\..\script_component.hpp"
/*
 * Notes on a unit, for everyone, whether it is connected to the pack that it wears.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Is connected <BOOL>
 *
 * Public: No
 */

params ["_unit", "_isConnected"];

_unit setVariable ["FF_horror_cbrnConnected", _isConnected, true];
_unit setVariable ["FF_horror_cbrnConnectedBackpack", [objNull, backpackContainer _unit] select _isConnected, true];
