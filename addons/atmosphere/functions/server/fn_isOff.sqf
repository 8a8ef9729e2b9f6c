#include "..\..\script_component.hpp"
/*
 * Says whether the mission has switched the director off. Server only.
 *
 * Return Value:
 * Is off <BOOL>
 *
 * Public: No
 */

if (FFATM_isStopped) exitWith {true};
if (SETTINGS get "enabled") exitWith {false};

// The setting is false by default too, and then only means that the mission has to ask.
private _layers = [FFATM_section get "module", missionNamespace getVariable ["FFATM_config", []], FFATM_section get "live"];
_layers findIf {([_x] call FF_main_fnc_toPairs) findIf {_x select 0 == "enabled" && {(_x param [1, true]) isEqualTo false}} >= 0} >= 0
