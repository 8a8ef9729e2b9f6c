#include "..\..\script_component.hpp"
/*
 * Moves the camera and the orb for one frame.
 *
 * Public: No
 */

// ACE sinks a body that is being dragged, and its hiding may be heard of later.
#define SUNKEN -2

private _state = SOUL;
private _body = _state get "body";
getPosATL _body params ["", "", "_height"];
if (!isNull _body && {!isObjectHidden _body} && _height > SUNKEN) then {_state set ["bodyPosition", getPosASL _body]};

private _phase = _state get "phase";
private _orb = VIEW getOrDefault ["orb", objNull];
private _camera = VIEW getOrDefault ["camera", objNull];
if (_phase == "seek") then {_camera = missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull]};
if (isNull _camera) exitWith {};

// A dead curator may open Zeus, which hands the view to the body when it closes.
if (!isNull curatorCamera) then {VIEW set ["hasLostView", true]};
if (isNull curatorCamera && {"hasLostView" in VIEW}) then {[_camera] call FF_horror_fnc_takeView};

// While seeking, the player flies the camera.
if (_phase == "seek") exitWith {[_camera] call FF_horror_fnc_followOrb};

// The camera looks at the body, or at the orb as it rises or settles.
private _settings = SETTINGS;
private _pivot = [_state get "bodyPosition", VIEW get "orbStart"] select (_phase == "arrival");
private _focus = _pivot;
if (!isNull _orb) then {
    private _isRising = _phase == "rise";
    private _goal = [_state get "destination", _pivot vectorAdd [0, 0, _settings get "riseHeight"]] select _isRising;
    private _seconds = _settings get (["arrivalSeconds", "riseSeconds"] select _isRising);
    _focus = vectorLinearConversion [0, _seconds, diag_tickTime - (NOTES get "phaseBeganAt"), _pivot, _goal, true];
    _state set ["orbPosition", _focus];
    _orb setPosASL _focus;
};

// It circles until the arrival.
private _speed = [deg (_settings get "orbitSpeed"), 0] select (_phase == "arrival" || {_settings get "stillCamera"});
private _angle = ((NOTES get "angle") + _speed * (diag_tickTime - (NOTES get "turnedAt"))) % 360;
NOTES insert [["angle", _angle], ["turnedAt", diag_tickTime]];
private _offset = [sin _angle, cos _angle, 0] vectorMultiply (_settings get "orbitRadius");
_camera camSetPos ASLToAGL (_pivot vectorAdd _offset vectorAdd [0, 0, _settings get "orbitHeight"]);
_camera camSetTarget ASLToAGL _focus;
_camera camCommit 0;
