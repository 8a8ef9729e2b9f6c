#include "..\..\script_component.hpp"
/*
 * Tells the log, the server and the mission of a new phase.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

[format ["soul: %1", _state get "phase"]] call FF_main_fnc_log;
[_state] call FF_horror_fnc_reportSoul;
["FF_horror_soulPhaseChanged", [_state get "phase", _state]] call CBA_fnc_localEvent;
