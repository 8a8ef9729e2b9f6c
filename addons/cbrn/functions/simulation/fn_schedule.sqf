#include "..\..\script_component.hpp"
/*
 * Runs the tick at the interval that the settings give, in place of any earlier schedule.
 *
 * Public: No
 */

private _interval = ("cbrn" call FF_main_fnc_getSettings) get "tickInterval";
if (!HAS_LIBRARY) then {_interval = _interval max SHORTEST_RELAYED_INTERVAL};
if (FF_cbrn_handler != STOPPED && _interval == FF_cbrn_interval) exitWith {};
if (FF_cbrn_handler != STOPPED) then {[FF_cbrn_handler] call CBA_fnc_removePerFrameHandler};

FF_cbrn_interval = _interval;
FF_cbrn_shortestStep = _interval / 2;
// The handler also fires while the game is paused, and in every frame after a stall.
FF_cbrn_handler = [{
    if (CBA_missionTime - FF_cbrn_lastTime > FF_cbrn_shortestStep) then FF_cbrn_fnc_step;
}, _interval] call CBA_fnc_addPerFrameHandler;
