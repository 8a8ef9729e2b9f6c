#include "..\..\script_component.hpp"
/*
 * Clears what gas has left in a unit and on it.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Public: No
 */

params ["_unit"];

// It is the server that steps AI, wherever they are local.
private _isPublic = !isServer && alive _unit && _unit != player;
_unit setVariable ["FF_horror_cbrnExposure", 0, _isPublic];
_unit setVariable ["FF_horror_cbrnDose", 0, _isPublic];
_unit setVariable ["FF_horror_cbrnContamination", createHashMap, _isPublic];
