#include "..\..\script_component.hpp"
/*
 * Lists what a module is synchronised with, less triggers and other logics.
 *
 * Arguments:
 * Module <OBJECT>
 *
 * Return Value:
 * Objects <ARRAY>
 *
 * Public: No
 */

synchronizedObjects _this select {!(_x isKindOf "EmptyDetector" || {_x isKindOf "Logic"})}
