#include "..\..\script_component.hpp"
/*
 * The fog layer module.
 *
 * Arguments:
 * 0: Module <OBJECT>
 *
 * Public: No
 */

params [["_logic", objNull, [objNull]]];

[_logic, "cbrn", [["followWorldFog", true]]] call FF_main_fnc_applyModule;
