#include "..\..\script_component.hpp"
/*
 * Brings this player's music, vignette and debug panel in line with the server's word and the settings.
 *
 * Public: No
 */

private _state = STATE;
if !(_state get "isListening") exitWith {};
if (canSuspend) exitWith {[FFATM_fnc_refresh] call CBA_fnc_directCall};

private _settings = SETTINGS;
private _music = _state get "music";
private _now = call FF_main_fnc_sharedTime;

// Missions read FFATM_state, so whatever was assigned or broadcast in its place is undone.
if (_music get "isRunning") then {FFATM_state = _music};

// The dead hear nothing, nor does a soul, and the music waits a moment after that.
private _soulFlags = ["FFATM_soulActive", "FF_horror_soulRunning"] apply {missionNamespace getVariable [_x, false]};
private _isAway = true in _soulFlags || {!isNull player && !alive player};
if (_state get "wasAway" && !_isAway) then {
    _state set ["resumeAt", (_state get "resumeAt") max (CBA_missionTime + (_settings get "resumeDelay"))];
};
_state set ["wasAway", _isAway];
private _resumeIn = (_state get "resumeAt") - CBA_missionTime;

// A virtual Zeus is on no side, and should hear what the players do.
private _isPresent = !_isAway && {side group player in ((_settings get "playerSides") + [sideLogic])};
if (_isPresent && _resumeIn <= 0 && {!(_settings get "mute")}) then {
    [_music, _now, (_music get "volume") * (_settings get "playerVolume")] call FFATM_fnc_followTimeline;
} else {
    call FFATM_fnc_silence;
};

// Come back when the music resumes, or the next track is due.
private _waits = [_resumeIn, (_music get "switchAt") - _now] select {_x > 0};
if (_waits isNotEqualTo []) then {
    _state set ["alarm", (_state get "alarm") + 1];
    [{
        if (_this == STATE get "alarm") then {call FFATM_fnc_refresh};
    }, _state get "alarm", selectMin _waits] call CBA_fnc_waitAndExecute;
};

[_music, _isPresent] call FFATM_fnc_applyOverlay;
[_settings get "debugEnabled" && {_music get "isRunning"}] call FFATM_fnc_showPanel;
