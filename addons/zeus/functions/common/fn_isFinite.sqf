#include "..\..\script_component.hpp"
/*
 * Says whether a value is a number that can be used.
 *
 * Arguments:
 * 0: Value <ANY>
 *
 * Return Value:
 * Is a finite number <BOOL>
 *
 * Public: No
 */

_this isEqualTypeArray [0] && {finite (_this select 0)}
