#include "..\..\script_component.hpp"
/*
 * Says whether the mission has switched the director off. Server only.
 *
 * Return Value:
 * Is off <BOOL>
 *
 * Public: No
 */

if (STATE get "isStopped") exitWith {true};
private _section = "director" call FF_main_fnc_getSection;
if (_section get "effective" get "enabled") exitWith {false};

// The setting is false by default too, and then only means that the mission has to ask.
private _layers = [_section get "module", missionNamespace getVariable ["FFATM_config", []], _section get "override"];
_layers findIf {
    ([_x] call FF_main_fnc_toPairs) findIf {
        _x params ["_key", ["_value", true]];
        _key == "enabled" && _value isEqualTo false
    } >= 0
} >= 0
