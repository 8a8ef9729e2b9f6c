#include "..\..\script_component.hpp"
/*
 * Plays what should be heard now, at that point of the track and of its fade.
 *
 * Arguments:
 * 0: Music <HASHMAP>
 * 1: The shared time <NUMBER>
 * 2: Full volume <NUMBER>
 *
 * Public: No
 */

#define MOST_DRIFT 1
params ["_music", "_now", "_volume"];

// Until the switch, the previous track fades out.
private _switchIn = (_music get "switchAt") - _now;
private _isFadingOut = _switchIn > 0;
private _track = [["class", "start", "duration"] apply {_music get _x}, _music get "previous"] select _isFadingOut;
_track params [["_class", ""], ["_start", 0], ["_duration", 0], ["_peak", 1]];

private _position = (_now - _start) max 0;
if (_class == "" || _position >= _duration) exitWith {call FFATM_fnc_silence};
if !(isClass (_class call FFATM_fnc_musicConfig)) exitWith {
    private _text = format ["track ""%1"" is not in this machine's CfgMusic, so it is silent here", _class];
    [WARN_MISSING, "", _text] call FF_main_fnc_warn;
    call FFATM_fnc_silence;
};

// ACE hearing would reset the volume every second.
private _state = STATE;
private _borrowed = _state get "borrowed";
if ((missionNamespace getVariable [ACE_FADE, false]) isEqualTo true) then {
    missionNamespace setVariable [ACE_FADE, false];
    _borrowed set ["aceFades", true];
    _state set ["fade", []];
};

// Where the fade stands, as a share of the full volume.
private _length = _music get (["fadeIn", "fadeOut"] select _isFadingOut);
private _left = ([_switchIn + _length, _switchIn] select _isFadingOut) max 0;
private _shareLeft = if (_left > 0) then {_left / (_length max _left)} else {0};
private _level = [1 - _shareLeft, _peak * _shareLeft] select _isFadingOut;

private _clock = MUSIC_CLOCK;
(_state get "heard") params ["_heardClass", "_heardStart"];
private _isSeeking = _class != _heardClass || {abs (_clock - _heardStart - _position) > MOST_DRIFT};
private _fade = [_volume, _isFadingOut, _music get "switchAt"];
if (!_isSeeking && _fade isEqualTo (_state get "fade")) exitWith {};

// On joining another audience, its track is already under way and has no fade of its own.
if (_left == 0 && {!(_heardClass in ["", _class])}) then {
    _left = SETTINGS get "fadeInUp";
    _level = 0;
};

// What is given back later is the volume that the mission last set.
if !(call FFATM_fnc_isVolumeOurs) then {_borrowed set ["volume", musicVolume]};

// A fade goes on from the present volume, unless the track or the full volume is new.
(_state get "fade") params [["_oldVolume", -1]];
private _from = musicVolume;
if (_isSeeking || _volume != _oldVolume) then {
    _from = _level * _volume;
    0 fadeMusic _from;
};
if (_isSeeking) then {
    _state insert [["heard", [_class, _clock - _position]], ["cue", ""]];
    (_state get "ownStarts") pushBackUnique toLower _class;
    playMusic [_class, _position];
};
private _to = [_volume, 0] select _isFadingOut;
_left fadeMusic _to;
_borrowed set ["ramp", [_from, _to, _clock, _left]];
_state set ["fade", _fade];
