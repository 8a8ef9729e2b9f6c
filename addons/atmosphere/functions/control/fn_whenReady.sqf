#include "..\..\script_component.hpp"
/*
 * Asks for the director, and runs code unscheduled as soon as the mission's settings are final.
 *
 * Arguments:
 * 0: Code <CODE>
 * 1: Its arguments <ARRAY>
 *
 * Public: No
 */

params ["_code", "_arguments"];

["director"] call FF_main_fnc_askFor;
if (call FF_main_fnc_isReady) then {
    isNil {_arguments call _code};
} else {
    [{call FF_main_fnc_isReady}, _code, _arguments] call CBA_fnc_waitUntilAndExecute;
};
nil
