#include "..\..\script_component.hpp"
/*
 * Runs the tick at the interval that the settings give, in place of any earlier schedule.
 *
 * Arguments:
 * 0: Effective settings <HASHMAP>
 *
 * Public: No
 */

params ["_settings"];

(_settings get "visibleGas") call FF_cbrn_fnc_showClouds;

private _interval = (_settings get "tickInterval") max ([SHORTEST_RELAYED_INTERVAL, 0] select HAS_LIBRARY);
private _handler = STATE get "handler";
if (_handler != STOPPED) then {
    if (_interval == STATE get "interval") exitWith {};
    [_handler] call CBA_fnc_removePerFrameHandler;
    _handler = STOPPED;
};
if (_handler != STOPPED) exitWith {};

// The handler also fires while the game is paused, and in every frame after a stall. Such steps are too short.
_handler = [FF_cbrn_fnc_tick, _interval, _interval / 2] call CBA_fnc_addPerFrameHandler;
STATE insert [["handler", _handler], ["interval", _interval]];
