#include "..\..\script_component.hpp"
/*
 * Gives the form's fields for what a zone holds, how long it still lasts, and what moves it.
 *
 * Arguments:
 * 0: Zone, as FF_zeus_fnc_readZones gives it <HASHMAP>
 *
 * Return Value:
 * Fields <ARRAY>
 *
 * Public: No
 */

params ["_zone"];

// A script may have named an agent that does not exist, and the form must not change that unasked.
private _agent = _zone getOrDefault ["agent", "toxic"];
private _edited = [CBRN_SETTINGS get "agents"] call FF_main_fnc_toPairs;
private _agents = CBRN_AGENTS + (_edited apply {toLower trim (_x param [0])});
_agents pushBack _agent;
_agents = _agents arrayIntersect _agents apply {[_x, _x]};

private _left = 0;
if ("duration" in _zone) then {_left = (_zone get "duration") - (_zone getOrDefault ["age", 0]) max 1};

private _drift = _zone getOrDefault ["drift", NO_DRIFT];
private _drifts = [[NO_DRIFT, localize "STR_FF_Zeus_driftNone"], ["wind", localize "STR_FF_Zeus_driftWind"]];
if (_drift isEqualType []) then {_drifts pushBack [_drift, format ([localize "STR_FF_Zeus_driftSteady"] + _drift)]};

[
    ["agent", ["STR_FF_Zeus_agent"], "choice", _agent, _agents],
    ["duration", ["STR_FF_Zeus_duration", "STR_FF_Zeus_cloudDurationTip"], "time", _left],
    ["drift", ["STR_FF_Zeus_drift", "STR_FF_Zeus_driftTip"], "choice", _drift, _drifts]
]
