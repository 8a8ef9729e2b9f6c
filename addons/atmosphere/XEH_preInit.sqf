#include "script_component.hpp"

FFATM_noState = createHashMapFromArray [
    ["isRunning", false], ["mode", "quiet"], ["source", "off"], ["overlay", 1],
    ["track", ""], ["class", ""], ["duration", 0], ["volume", 0],
    ["start", 0], ["switchAt", 0], ["fadeOut", 0], ["fadeIn", 0], ["previous", []],
    ["forcedMood", "quiet"], ["forcedUntil", -1e9], ["hordeUntil", -1e9]
];
FFATM_section = STATE_OF(FF_main) get "sections" get "director";
FFATM_profiles = createHashMap;
FFATM_profileBasis = [];
FFATM_shotEvents = [];
FFATM_subscribers = [];
if (isNil "FFATM_soulActive") then {FFATM_soulActive = false};

if (is3DEN) exitWith {};

["director", {
    call FFATM_fnc_readPatterns;
    call FFATM_fnc_initAwareness;
    if (hasInterface) then {
        call FFATM_fnc_initSensor;
        call FFATM_fnc_initListener;
    };
    if (isServer) then {
        [FFATM_fnc_step, []] call CBA_fnc_execNextFrame;
        [CBA_fnc_addPerFrameHandler, [{[] call FFATM_fnc_step}, 1], UNTIL_BEAT(STEP_PHASE,1)] call CBA_fnc_waitAndExecute;
    };
}] call FF_main_fnc_whenAsked;

if (isServer) then {
    FFATM_isStopped = false;
    FFATM_serverChannel = ["director", {call FFATM_fnc_mirror}] call FF_main_fnc_createChannel;
    FFATM_lastStep = 0;
    FFATM_livingPlayers = [];
    FFATM_readings = createHashMap;
    FFATM_watchers = createHashMap;
    call FFATM_fnc_emptyInbox;
    FFATM_hordeChannel = ["director"] call FF_main_fnc_createChannel;
    FFATM_hordeQueue = [];
    FFATM_hordeUnits = [];
    ["FFATM_fnc_report", 20, 200, 1000] call FF_main_fnc_serve;
    ["FFATM_fnc_zeusRequest", 5, 50, 8000] call FF_main_fnc_serve;
    ["FFATM_fnc_setWatcher", 2, 20, 20] call FF_main_fnc_serve;
    ["FFATM_fnc_spawnHorde", 2, 20, 8000] call FF_main_fnc_serve;
    addMissionEventHandler ["PlayerDisconnected", {FFATM_watchers deleteAt (_this select 4)}];
};

// It carries nothing, since anyone can raise it.
["FFATM_published", {call FFATM_fnc_onState}] call CBA_fnc_addEventHandler;
