#include "..\..\script_component.hpp"
/*
 * Starts the horde cue, unless the director is switched off. Server only.
 *
 * Public: No
 */

if (call FFATM_fnc_isOff) exitWith {};
isNil {[createHashMapFromArray [["arguments", ["horde"]]], SERVER_ID] call FFATM_fnc_step};
