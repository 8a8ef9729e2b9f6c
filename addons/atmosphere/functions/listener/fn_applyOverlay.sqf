#include "..\..\script_component.hpp"
/*
 * Writes FF_Overlay2_fade on joining and on a change of mood, and shows that value as a vignette.
 *
 * Arguments:
 * 0: Music <HASHMAP>
 * 1: The player is there to see it <BOOL>
 *
 * Public: No
 */

#define PRIORITY 1620
#define EASE_SECONDS 2
#define GREY_WEIGHTS [0.299, 0.587, 0.114, 0]
#define CLEAR_OVAL [0.75, 0.7, 0, 0, 0, 0.45, 1]
params ["_music", "_isPresent"];

// A mission's own value holds until the mood changes.
private _state = STATE;
private _mood = ["", _music get "mode"] select (_music get "isRunning");
if (_mood != _state get "overlayMood") then {
    _state set ["overlayMood", _mood];
    FF_Overlay2_fade = _music get "overlay";
};

private _vignette = _state get "vignette";
if (_mood == "" || !_isPresent) exitWith {
    if (_vignette >= 0) then {ppEffectDestroy _vignette};
    _state insert [["vignette", -1], ["vignetteStrength", 0]];
};

private _fade = missionNamespace getVariable ["FF_Overlay2_fade", 1];
private _strength = if (_fade isEqualType 0 && {finite _fade}) then {1 - (_fade max 0 min 1)} else {0};
if (_strength == _state get "vignetteStrength") exitWith {};

private _darken = {
    params ["_darkness", "_seconds"];
    if (_vignette < 0) exitWith {};
    _vignette ppEffectAdjust [1, 1, 0, [0, 0, 0, _darkness], [1, 1, 1, 1], GREY_WEIGHTS, CLEAR_OVAL];
    _vignette ppEffectCommit _seconds;
};
if (_vignette < 0) then {
    _vignette = ["ColorCorrections", PRIORITY] call FF_main_fnc_createEffect;
    [0, 0] call _darken;
};
[_strength, EASE_SECONDS] call _darken;
_state insert [["vignette", _vignette], ["vignetteStrength", _strength]];
