#include "..\..\script_component.hpp"
/*
 * Asks for a system on this machine, as its modules, zones and start calls do.
 *
 * Arguments:
 * 0: Section name <STRING>
 *
 * Public: No
 */

params ["_name"];

(STATE get "sections" get _name) set ["isAsked", true];
if (STATE get "isReady") then {isNil {call FF_main_fnc_startAsked}};
