#include "..\..\script_component.hpp"
/*
 * Writes FF_Overlay2_fade on joining and on a change of mood, and shows that value as a vignette.
 *
 * Arguments:
 * 0: State <HASHMAP>
 * 1: The player is there to see it <BOOL>
 *
 * Public: No
 */

#define PRIORITY 1620
#define EASE_SECONDS 2
params ["_state", "_isAudience"];

private _isRunning = _state get "isRunning";
private _mood = [[], [_state get "mode"]] select _isRunning;
if (_mood isNotEqualTo FFATM_overlayMood) then {
    FFATM_overlayMood = _mood;
    FF_Overlay2_fade = _state get "overlay";
};

if !(_isRunning && _isAudience) exitWith {
    if (FFATM_vignette >= 0) then {ppEffectDestroy FFATM_vignette};
    FFATM_vignette = -1;
    FFATM_vignetteStrength = 0;
};

private _fade = missionNamespace getVariable ["FF_Overlay2_fade", 1];
private _strength = if (_fade isEqualType 0 && {finite _fade}) then {1 - (_fade max 0 min 1)} else {0};
if (_strength == FFATM_vignetteStrength) exitWith {};

private _fnc_darken = {
    params ["_darkness", "_seconds"];
    FFATM_vignette ppEffectAdjust [1, 1, 0, [0, 0, 0, _darkness], [1, 1, 1, 1], [0.299, 0.587, 0.114, 0], [0.75, 0.7, 0, 0, 0, 0.45, 1]];
    FFATM_vignette ppEffectCommit _seconds;
};
if (FFATM_vignette < 0) then {
    FFATM_vignette = ["ColorCorrections", PRIORITY] call FF_main_fnc_createEffect;
    if (FFATM_vignette >= 0) then {[0, 0] call _fnc_darken};
};
if (FFATM_vignette >= 0) then {[_strength, EASE_SECONDS] call _fnc_darken};
FFATM_vignetteStrength = _strength;
