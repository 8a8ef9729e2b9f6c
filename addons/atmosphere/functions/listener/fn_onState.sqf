#include "..\..\script_component.hpp"
/*
 * Reacts to a new FFATM_state on this machine.
 *
 * Public: No
 */

if (isNil "FFATM_state") exitWith {};

private _state = FFATM_state;
private _old = missionNamespace getVariable ["FFATM_lastState", FFATM_noState];
FFATM_lastState = _state;

// A mission may have asked on the server alone.
["director"] call FF_main_fnc_askFor;
if (!isNil "FFATM_heard") then {call FFATM_fnc_refresh};

if ((_state get "isRunning") isNotEqualTo (_old get "isRunning")) then {
    [["FFATM_stopped", "FFATM_started"] select (_state get "isRunning"), []] call CBA_fnc_localEvent;
};
if (_state get "mode" != _old get "mode") then {
    ["FFATM_moodChanged", [_state get "mode", _old get "mode", _state get "source"]] call CBA_fnc_localEvent;
};
if (_state get "track" != _old get "track") then {
    ["FFATM_trackChanged", [_state get "track", _old get "track"]] call CBA_fnc_localEvent;
};
