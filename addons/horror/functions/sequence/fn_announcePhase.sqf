#include "..\..\script_component.hpp"
/*
 * Tells the log, the server and the mission of a new phase.
 *
 * Arguments:
 * 0: Tell the server too (default: true) <BOOL>
 *
 * Public: No
 */

params [["_isReported", true]];

[format ["soul: %1", SOUL get "phase"]] call FF_main_fnc_log;
if (_isReported) then {call FF_horror_fnc_reportSoul};
["FF_horror_soulPhaseChanged", [SOUL get "phase", SOUL]] call CBA_fnc_localEvent;
