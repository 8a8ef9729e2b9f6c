#include "..\..\script_component.hpp"
/*
 * Says at a glance what an audience needs.
 *
 * Arguments:
 * 0: Audience <HASHMAP>
 *
 * Return Value:
 * Plain text <STRING>
 *
 * Public: No
 */

params ["_audience"];

private _time = [_audience get "paceSeconds"] call FF_zeus_fnc_formatTime;
private _advice = switch (_audience get "pace") do {
    case "peak": {localize "STR_FF_Zeus_pacePeak"};
    case "fade": {localize "STR_FF_Zeus_paceFade"};
    case "rest": {format [localize "STR_FF_Zeus_paceRest", _time]};
    default {
        if (_audience get "players" findIf {IS_IN_PLAY(_x)} < 0) exitWith {localize "STR_FF_Zeus_paceNobody"};
        if (_audience get "isDue") exitWith {localize "STR_FF_Zeus_paceDue"};
        format [localize "STR_FF_Zeus_paceBuild", _time]
    };
};
private _parts = [format [localize "STR_FF_Zeus_intensity", round (_audience get "intensity")], _advice];
if (_audience get "isPaused") then {_parts pushBack localize "STR_FF_Zeus_pacePaused"};
(_parts + ([_audience get "hindrance"] - [""])) joinString " | "
