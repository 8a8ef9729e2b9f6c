#include "..\..\script_component.hpp"
/*
 * Replaces what is on screen with the scene of the state's phase.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

if (_state get "ready") exitWith {};
private _phase = _state get "phase";
private _isRecovering = "recovery" in _state;
call FF_horror_fnc_closeScene;
// Ending the spectator lets the player be hurt again.
if (!isNull (_state get "earlyUnit")) then {[_state get "earlyUnit", true] call FF_horror_fnc_parkUnit};

if (_phase == "rise") then {_state set ["orbPosition", +(_state get "bodyPosition")]};
if (_phase != "wake" && !_isRecovering) then {
    private _orb = "Sign_Sphere10cm_F" createVehicleLocal [0, 0, 0];
    _orb setObjectTexture [0, "#(argb,8,8,3)color(0.8,0.9,1,1,ca)"];
    FF_horror_scene set ["orb", _orb];
    FF_horror_scene set ["orbStart", _state getOrDefault ["orbPosition", _state get "bodyPosition", true]];
};

if (_phase == "seek") then {
    [_state] call FF_horror_fnc_seekRespawn;
} else {
    FF_horror_scene set ["camera", "camera" camCreate ASLToAGL (_state get "bodyPosition")];
    FF_horror_scene set ["hasLostView", true];
};
if (_phase == "wake") then {[_state] call FF_horror_fnc_wakeSoul};
[_state] call FF_horror_fnc_animateScene;
