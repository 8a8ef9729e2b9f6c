#include "..\..\script_component.hpp"
/*
 * Calls another mod's code where it cannot overwrite the caller's variables.
 *
 * Arguments:
 * 0: Arguments <ANY>
 * 1: Code <CODE>
 *
 * Return Value:
 * Its result <ANY>
 *
 * Public: No
 */

privateAll;
(_this select 0) call (_this select 1)
