#include "..\..\script_component.hpp"
/*
 * Opens the fog layer for editing. Only what is changed is sent.
 *
 * Public: No
 */

#define DEEPEST_FADE 200

private _settings = CBRN_SETTINGS;
private _ceiling = _settings getOrDefault ["fogTopASL", NO_CEILING];
if (_ceiling >= NO_CEILING) then {_ceiling = NO_HEIGHT};
private _depth = _settings get "fogTransition";

["STR_FF_Zeus_fog", [
    ["followWorldFog", ["STR_FF_Zeus_fogIsGas", "STR_FF_Zeus_fogIsGasTip"], "flag", _settings get "followWorldFog"],
    ["fogDangerStart", ["STR_FF_Zeus_fogStart"], "number", _settings get "fogDangerStart", [0, 1, 2]],
    ["fogDangerFull", ["STR_FF_Zeus_fogFull"], "number", _settings get "fogDangerFull", [0, 1, 2]],
    ["fogTopASL", ["STR_FF_Zeus_ceiling", "STR_FF_Zeus_heightTip"], "height", _ceiling],
    ["fogTransition", ["STR_FF_Zeus_fade", "STR_FF_Zeus_fadeTip"], "number", _depth, [0, DEEPEST_FADE, 0]],
    ["resets", ["STR_FF_Zeus_reset", "STR_FF_Zeus_resetTip"], "flag", false]
], {
    params ["_values", "_changes"];
    if (_values get "resets") exitWith {["resetFog"] call FF_zeus_fnc_request};
    if (count _changes == 0) exitWith {["STR_FF_Zeus_unchanged"] call FF_zeus_fnc_notify};
    if ((_changes getOrDefault ["fogTopASL", 0]) isEqualTo NO_HEIGHT) then {_changes set ["fogTopASL", NO_CEILING]};
    ["changeFog", _changes] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
