#include "..\..\script_component.hpp"
/*
 * Sends a tool's request to FF_zeus_fnc_serve.
 *
 * Arguments:
 * 0: Tool <STRING>
 * 1: Its arguments, from here on <ANY>
 *
 * Public: No
 */

[_this, "FF_zeus_fnc_serve"] call FF_main_fnc_forward;
