#include "..\..\script_component.hpp"
/*
 * Starts to follow the published music on a player's machine. None of this needs a library.
 *
 * Public: No
 */

#define WATCH_INTERVAL 0.5
#define BRIEFING_SECONDS 2

STATE insert [
    ["isListening", true],
    // The fade that was last begun, and the volume and ACE setting to give back.
    ["fade", []],
    ["borrowed", createHashMap],
    ["wasAway", false],
    // Only the latest of the refreshes that were booked still counts.
    ["alarm", 0],
    ["overlayMood", ""],
    ["vignette", -1],
    ["vignetteStrength", 0]
];

// The end of the briefing may stop the first track, with no event.
[{
    (STATE get "heard") params ["_class"];
    // A track that was started in this frame has not played yet.
    if (_class == "" || {STATE get "ownStarts" isNotEqualTo []} || {getMusicPlayedTime > 0}) exitWith {};
    STATE set ["heard", ["", 0]];
    call FFATM_fnc_refresh;
}, [], BRIEFING_SECONDS] call CBA_fnc_waitAndExecute;

// No event tells of these: what a mission may write at any time, and a step of the shared clock.
[{
    params ["_before"];
    private _watched = [
        missionNamespace getVariable ["FFATM_state", 0],
        missionNamespace getVariable ["FFATM_config", 0],
        missionNamespace getVariable ["FFATM_soulActive", 0],
        missionNamespace getVariable ["FF_horror_soulRunning", 0],
        missionNamespace getVariable ["FF_Overlay2_fade", 0],
        round (serverTime - diag_tickTime)
    ];
    if (_watched isEqualTo _before) exitWith {};
    _before resize 0;
    _before append +_watched;
    call FFATM_fnc_refresh;
}, WATCH_INTERVAL, []] call CBA_fnc_addPerFrameHandler;

{
    [_x, {call FFATM_fnc_refresh}] call CBA_fnc_addEventHandler;
} forEach ["FF_horror_soulStarted", "FF_horror_soulEnded", "CBA_SettingChanged"];
{[_x, {call FFATM_fnc_refresh}] call CBA_fnc_addPlayerEventHandler} forEach ["unit", "group"];
["modules", {call FFATM_fnc_refresh}] call FF_main_fnc_onShared;
{
    addMissionEventHandler [_x, {
        params ["_unit"];
        if (_unit == player) then {call FFATM_fnc_refresh};
    }];
} forEach ["EntityKilled", "EntityRespawned"];

// The track may or may not have survived a load: seek again, or stop it if silence is due.
addMissionEventHandler ["Loaded", {
    (STATE get "heard") set [1, NEVER];
    [FFATM_fnc_refresh] call CBA_fnc_execNextFrame;
}];
