#include "..\..\script_component.hpp"
/*
 * Keeps a unit that came early out of the world, or lets it in. The server does the same for the others.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Keep it out <BOOL>
 *
 * Public: No
 */

params ["_unit", "_isParked"];

_unit hideObject _isParked;
_unit enableSimulation !_isParked;
_unit allowDamage !_isParked;
