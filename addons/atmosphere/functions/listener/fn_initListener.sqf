#include "..\..\script_component.hpp"
/*
 * Starts to follow the published state on a player's machine. None of this needs a library.
 *
 * Public: No
 */

// The class that plays here, and when its start was by this machine's clock.
FFATM_heard = ["", 0];
FFATM_fade = [];
FFATM_borrowed = [];
FFATM_resumeAt = -1e9;
FFATM_wasAway = false;
FFATM_alarm = -1e9;
FFATM_overlayMood = [];
FFATM_vignette = -1;
FFATM_vignetteStrength = 0;
FFATM_watched = [];

// No event tells of most of these, and a late joiner may get the state after its event.
[{
    private _watched = [
        STATE,
        missionNamespace getVariable ["FFATM_config", 0],
        FFATM_section get "seen",
        FFATM_section get "revision",
        missionNamespace getVariable ["FFATM_soulActive", false],
        missionNamespace getVariable ["FF_horror_soulRunning", false],
        missionNamespace getVariable ["FF_Overlay2_fade", 1],
        missionNamespace getVariable [ACE_FADE, false],
        isNull findDisplay 46,
        alive player,
        side group player,
        round (4 * (serverTime - diag_tickTime))
    ];
    if (_watched isNotEqualTo FFATM_watched) then {
        FFATM_watched = +_watched;
        call FFATM_fnc_onState;
    };
}, 0.5] call CBA_fnc_addPerFrameHandler;

{
    [_x, {call FFATM_fnc_refresh}] call CBA_fnc_addEventHandler;
} forEach ["FF_horror_soulStarted", "FF_horror_soulEnded"];
{
    addMissionEventHandler [_x, {if (_this select 0 == player) then {call FFATM_fnc_refresh}}];
} forEach ["EntityKilled", "EntityRespawned"];
addMissionEventHandler ["Loaded", {
    // The track may or may not have survived the load: seek again, or stop it if silence is due.
    FFATM_heard set [1, -1e9];
    FFATM_alarm = -1e9;
    FFATM_watched = [];
}];
