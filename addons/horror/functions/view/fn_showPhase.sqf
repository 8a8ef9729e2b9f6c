#include "..\..\script_component.hpp"
/*
 * Replaces what is on screen with the view of the soul's phase.
 *
 * Public: No
 */

private _state = SOUL;
if (_state get "ready") exitWith {};
private _phase = _state get "phase";
call FF_horror_fnc_closeView;

// After lost replies, the first that this machine hears of the orb may be a later phase.
if (_phase == "rise" || {_phase in ["seek", "arrival"] && {!("orbPosition" in _state)}}) then {
    _state set ["orbPosition", +(_state get "bodyPosition")];
};
VIEW set ["orbStart", _state getOrDefault ["orbPosition", _state get "bodyPosition"]];
if (!(_phase in ["gone", "wake"]) && {!("recovery" in _state)}) then {
    VIEW set ["orb", "Sign_Sphere10cm_F" createVehicleLocal [0, 0, 0]];
    (VIEW get "orb") setObjectTexture [0, "#(argb,8,8,3)color(0.8,0.9,1,1,ca)"];
};

if (_phase == "seek") then {
    [_state] call FF_horror_fnc_seekRespawn;
} else {
    VIEW insert [["camera", "camera" camCreate ASLToAGL (_state get "bodyPosition")], ["hasLostView", true]];
};
call FF_horror_fnc_keepUnheard;
call FF_horror_fnc_showText;
call FF_horror_fnc_animateView;
