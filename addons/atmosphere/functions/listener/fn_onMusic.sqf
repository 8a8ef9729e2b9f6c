#include "..\..\script_component.hpp"
/*
 * Takes what this machine should play from now on, and tells the mission what has changed.
 *
 * Arguments:
 * 0: Music, as FFATM_state has it <HASHMAP>
 *
 * Public: No
 */

params ["_music"];

private _old = MUSIC;
FFATM_state = +_music;
STATE set ["music", FFATM_state];

// A mission may have asked on the server alone.
["director"] call FF_main_fnc_askFor;
call FFATM_fnc_refresh;

if ((_music get "isRunning") isNotEqualTo (_old get "isRunning")) then {
    STATE set ["isCalm", false];
    [["FFATM_stopped", "FFATM_started"] select (_music get "isRunning"), []] call CBA_fnc_localEvent;
};
if (_music get "mode" != _old get "mode") then {
    ["FFATM_moodChanged", [_music get "mode", _old get "mode", _music get "source"]] call CBA_fnc_localEvent;
};
if (_music get "track" != _old get "track") then {
    ["FFATM_trackChanged", [_music get "track", _old get "track"]] call CBA_fnc_localEvent;
};
