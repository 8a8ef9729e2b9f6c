#include "..\..\script_component.hpp"
/*
 * Moves the camera and the orb for one frame.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

// ACE sinks a body that is being dragged, and its hiding may be heard of later.
#define SUNKEN -2
#define AHEAD_OF_CAMERA [0, 1, -0.2]
params ["_state"];

private _settings = "soul" call FF_main_fnc_getSettings;
private _body = _state get "body";
if (!isNull _body && {!isObjectHidden _body} && {getPosATL _body select 2 > SUNKEN}) then {
    _state set ["bodyPosition", getPosASL _body];
};
// The game turns its own blurs on again as it pleases.
{if (!isNil _x) then {(missionNamespace getVariable _x) ppEffectEnable false}} forEach [
    "BIS_DeathBlur", "BIS_fnc_feedback_damageBlur"
];

private _phase = _state get "phase";
private _orb = FF_horror_scene getOrDefault ["orb", objNull];
private _camera = FF_horror_scene getOrDefault ["camera", objNull];
if (_phase == "seek") then {_camera = missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull]};
if (isNull _camera) exitWith {};

// A dead curator may open Zeus, which hands the view to the body when it closes.
if (!isNull curatorCamera) then {FF_horror_scene set ["hasLostView", true]};
if (isNull curatorCamera && {FF_horror_scene getOrDefault ["hasLostView", false]}) then {
    FF_horror_scene set ["hasLostView", false];
    _camera cameraEffect ["Internal", "Back"];
    showCinemaBorder false;
    cameraEffectEnableHUD true;
};

if (_phase == "seek") exitWith {
    _state set ["orbPosition", getPosASL _camera];
    _orb setPosASL (_camera modelToWorldWorld AHEAD_OF_CAMERA);
};

private _seconds = diag_tickTime - (FF_horror_run get "phaseBeganAt");
private _focus = _state get "bodyPosition";
private _pivot = _focus;
if (!isNull _orb) then {
    if (_phase == "rise") then {
        _focus = _focus vectorAdd [0, 0, linearConversion [0, _settings get "riseSeconds", _seconds, 0, _settings get "riseHeight", true]];
    } else {
        _focus = vectorLinearConversion [0, _settings get "arrivalSeconds", _seconds, FF_horror_scene get "orbStart", _state get "destination", true];
        _pivot = FF_horror_scene get "orbStart";
    };
    _state set ["orbPosition", _focus];
    _orb setPosASL _focus;
};

private _angle = FF_horror_run getOrDefault ["angle", 0];
if (_phase != "arrival" && {!(_settings get "stillCamera")}) then {
    private _turn = deg (_settings get "orbitSpeed") * (diag_tickTime - (FF_horror_run getOrDefault ["turnedAt", diag_tickTime]));
    _angle = (_angle + _turn) % 360;
    FF_horror_run set ["angle", _angle];
};
FF_horror_run set ["turnedAt", diag_tickTime];
private _radius = _settings get "orbitRadius";
_camera camSetPos ASLToAGL (_pivot vectorAdd [_radius * sin _angle, _radius * cos _angle, _settings get "orbitHeight"]);
_camera camSetTarget ASLToAGL _focus;
_camera camCommit 0;
