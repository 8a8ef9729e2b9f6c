#include "script_component.hpp"

private _off = createHashMapFromArray [
    ["isRunning", false], ["mode", "quiet"], ["source", "off"], ["overlay", 1],
    ["track", ""], ["class", ""], ["duration", 0], ["volume", 0],
    ["start", 0], ["switchAt", 0], ["fadeOut", 0], ["fadeIn", 0], ["previous", []],
    ["forcedMood", "quiet"], ["forcedUntil", NEVER], ["hordeUntil", NEVER]
];
private _state = ["FFATM", [
    ["off", _off],
    ["music", +_off],
    ["isListening", false],
    // The class that the director plays here, and when it was at 0:00 by MUSIC_CLOCK.
    ["heard", ["", 0]],
    // Its tracks whose MusicStart is still to come, the mission's own track, and when the score may return.
    ["ownStarts", []],
    ["cue", ""],
    ["resumeAt", NEVER],
    ["subscribers", []],
    ["sensorChannel", ["director"] call FF_main_fnc_createChannel],
    // Profiles by TYPE_OF, and the mission's callback that they were made with.
    ["profiles", createHashMap],
    ["profileCallback", {}]
]] call FF_main_fnc_createState;
FFATM_shotEvents = [];
if (isNil "FFATM_soulActive") then {FFATM_soulActive = false};

if (is3DEN) exitWith {};

call FFATM_fnc_initHordes;

["director"] call FF_main_fnc_createTopic;
["music"] call FF_main_fnc_createTopic;
if (isServer) then {
    // Only a public variable reaches a late joiner before their init scripts. The mod never reads this copy.
    ["music", {
        {
            _x params ["_audience", "_music"];
            if (_audience isEqualTo EVERYONE && !isNil "_music") then {
                missionNamespace setVariable ["FFATM_state", +_music, true];
            };
        } forEach _this;
    }] call FF_main_fnc_onShared;
} else {
    // A client is sent only its own audience's music. When it changes audience, the new one's follows.
    ["music", {
        {
            _x params ["", "_music"];
            if (!isNil "_music") then {[_music] call FFATM_fnc_onMusic};
        } forEach _this;
    }] call FF_main_fnc_onShared;
};

// A mission's intro may begin before the director does.
if (hasInterface) then {
    addMusicEventHandler ["MusicStart", {call FFATM_fnc_onTrackStart}];
    addMusicEventHandler ["MusicStop", {call FFATM_fnc_onTrackStop}];
};

["director", {
    call FF_main_fnc_explainLibrary;
    call FFATM_fnc_initAwareness;
    call FFATM_fnc_initPace;
    if (hasInterface) then {
        call FFATM_fnc_initSensor;
        call FFATM_fnc_initListener;
    };
    if (isServer) then {[FFATM_fnc_tick] call CBA_fnc_execNextFrame};
}] call FF_main_fnc_whenAsked;

if (!isServer) exitWith {};

_state insert [
    ["channel", ["director", {call FFATM_fnc_mirror}] call FF_main_fnc_createChannel],
    ["isStopped", false],
    // By machine: the diagnostics that it was last sent, and where its Zeus camera is.
    ["watchers", createHashMap],
    ["cameras", createHashMap]
];
call FFATM_fnc_reset;
addMissionEventHandler ["PlayerDisconnected", {
    params ["", "", "", "", "_machine"];
    {(STATE get _x) deleteAt _machine} forEach ["watchers", "cameras"];
}];

["FFATM_fnc_report", 5, 100, 16000] call FF_main_fnc_serve;
["FFATM_fnc_zeusRequest", 5, 50, 8000, TELL_SENDER("zeusRequest")] call FF_main_fnc_serve;
["FFATM_fnc_setWatcher", 2, 20, 20] call FF_main_fnc_serve;
["FFATM_fnc_reportWounds", 2, 10, 20] call FF_main_fnc_serve;
["FFATM_fnc_setCamera", 4, 20, 60] call FF_main_fnc_serve;
