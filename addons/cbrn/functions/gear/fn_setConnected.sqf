#include "..\..\script_component.hpp"
/*
 * Notes on a unit, for everyone, whether it is connected.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Is connected <BOOL>
 * 2: Its pack <OBJECT>
 *
 * Public: No
 */

params ["_unit", "_isConnected", "_pack"];

_unit setVariable ["FF_horror_cbrnConnected", _isConnected, true];
_unit setVariable ["FF_horror_cbrnConnectedBackpack", [objNull, _pack] select _isConnected, true];
