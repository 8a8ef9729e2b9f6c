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

_unit setVariable ["FF_horror_cbrnExposure", 0];
_unit setVariable ["FF_horror_cbrnDose", 0];
_unit setVariable ["FF_horror_cbrnContamination", createHashMap];
