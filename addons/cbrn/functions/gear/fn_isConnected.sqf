#include "..\..\script_component.hpp"
/*
 * Says whether a unit is connected to the pack that it wears now.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * Is connected <BOOL>
 *
 * Public: No
 */

_this getVariable ["FF_horror_cbrnConnected", false] && {_this getVariable ["FF_horror_cbrnConnectedBackpack", objNull] == backpackContainer _this}
