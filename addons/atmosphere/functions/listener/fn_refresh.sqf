#include "..\..\script_component.hpp"
/*
 * Brings this player's music, vignette and debug panel in line with the state and the settings.
 *
 * Public: No
 */

if (canSuspend) exitWith {[FFATM_fnc_refresh] call CBA_fnc_directCall};

private _settings = SETTINGS;
private _state = STATE;
private _now = call FF_main_fnc_sharedTime;

private _isAway = !isNull player && {!alive player}
    || {["FFATM_soulActive", "FF_horror_soulRunning"] findIf {(missionNamespace getVariable [_x, false]) isEqualTo true} >= 0};
if (FFATM_wasAway && !_isAway) then {FFATM_resumeAt = CBA_missionTime + (_settings get "resumeDelay")};
FFATM_wasAway = _isAway;
private _resumeIn = FFATM_resumeAt - CBA_missionTime;

// A virtual Zeus is on no side, and should hear what the players do.
private _isAudience = !_isAway && {side group player in ((_settings get "playerSides") + [sideLogic])};
private _volume = (_state get "volume") * (_settings get "playerVolume");
if (_isAudience && _resumeIn <= 0 && {!(_settings get "mute")}) then {
    [_state, _now, _volume] call FFATM_fnc_followTimeline;
} else {
    call FFATM_fnc_silence;
};

private _waits = [_resumeIn, (_state get "switchAt") - _now] select {_x > 0};
if (_waits isNotEqualTo []) then {
    private _alarm = CBA_missionTime + selectMin _waits;
    if (FFATM_alarm <= CBA_missionTime || _alarm < FFATM_alarm) then {
        FFATM_alarm = _alarm;
        [{
            if (_this == FFATM_alarm) then {FFATM_alarm = -1e9};
            call FFATM_fnc_refresh;
        }, _alarm, selectMin _waits] call CBA_fnc_waitAndExecute;
    };
};

[_state, _isAudience] call FFATM_fnc_applyOverlay;
[_settings get "debugEnabled" && {_state get "isRunning"}] call FFATM_fnc_showPanel;
