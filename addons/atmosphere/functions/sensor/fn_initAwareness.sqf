#include "..\..\script_component.hpp"
/*
 * Keeps a list of this machine's own AI, and sweeps it while there is any. knowsAbout answers only where
 * the unit is local, which may be the server, a headless client or the Zeus who placed it.
 *
 * Public: No
 */

STATE insert [["ownUnits", allUnits select {local _x}], ["isSweeping", true], ["unswept", []]];

private _onLocality = {
    params ["_unit"];
    private _state = STATE;
    if (!local _unit) exitWith {_state set ["ownUnits", (_state get "ownUnits") - [_unit]]};
    (_state get "ownUnits") pushBackUnique _unit;
    if (_state get "isSweeping") exitWith {};
    _state set ["isSweeping", true];
    [FFATM_fnc_sweep] call CBA_fnc_execNextFrame;
};
{["CAManBase", _x, _onLocality] call CBA_fnc_addClassEventHandler} forEach ["init", "local"];

call FFATM_fnc_sweep;
