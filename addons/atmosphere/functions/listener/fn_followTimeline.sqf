#include "..\..\script_component.hpp"
/*
 * Plays what the state says should be heard now, at that point of the track and of its fade.
 *
 * Arguments:
 * 0: State <HASHMAP>
 * 1: The shared time <NUMBER>
 * 2: Full volume <NUMBER>
 *
 * Public: No
 */

#define MOST_DRIFT 1
params ["_state", "_now", "_volume"];

private _switchIn = (_state get "switchAt") - _now;
private _isFadingOut = _switchIn > 0;
(if (_isFadingOut) then {_state get "previous"} else {["class", "start", "duration"] apply {_state get _x}}) params [["_class", ""], ["_start", 0], ["_duration", 0], ["_peak", 1]];

private _position = (_now - _start) max 0;
if (_class == "" || _position >= _duration) exitWith {call FFATM_fnc_silence};
if !(isClass (_class call FFATM_fnc_musicConfig)) exitWith {
    [WARN_MISSING, "", format ["track ""%1"" is not in this machine's CfgMusic, so it is silent here", _class]] call FF_main_fnc_warn;
    call FFATM_fnc_silence;
};

// ACE hearing would reset the volume every second.
if (FFATM_borrowed isEqualTo []) then {FFATM_borrowed = [musicVolume, false]};
if ((missionNamespace getVariable [ACE_FADE, false]) isEqualTo true) then {
    missionNamespace setVariable [ACE_FADE, false];
    FFATM_borrowed set [1, true];
    FFATM_fade = [];
};

private _length = _state get (["fadeIn", "fadeOut"] select _isFadingOut);
private _left = ([_switchIn + _length, _switchIn] select _isFadingOut) max 0;
private _shareLeft = if (_left > 0) then {_left / (_length max _left)} else {0};
private _level = [1 - _shareLeft, _peak * _shareLeft] select _isFadingOut;

// In single player the music pauses with the mission's clock.
private _clock = [CBA_missionTime, diag_tickTime] select isMultiplayer;
FFATM_heard params ["_heardClass", "_heardStart"];
private _isSeeking = _class != _heardClass || {abs (_clock - _heardStart - _position) > MOST_DRIFT};
if (_isSeeking) then {
    0 fadeMusic (_level * _volume);
    playMusic [_class, _position];
    FFATM_heard = [_class, _clock - _position];
};

private _fade = [_isFadingOut, _state get "switchAt", _volume];
if (_isSeeking || _fade isNotEqualTo FFATM_fade) then {
    if (_volume != FFATM_fade param [2, -1]) then {0 fadeMusic (_level * _volume)};
    _left fadeMusic ([_volume, 0] select _isFadingOut);
    FFATM_fade = _fade;
};
