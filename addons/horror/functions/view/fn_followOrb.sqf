#include "..\..\script_component.hpp"
/*
 * Keeps the orb in front of the camera that the player flies, and on its leash. It notes the path for the
 * next step: at speed the orb can cross a destination between two steps.
 *
 * Arguments:
 * 0: Camera <OBJECT>
 *
 * Public: No
 */

#define AHEAD_OF_CAMERA [0, 1, -0.2]
#define POINT_SPACING 2
params ["_camera"];

call FF_horror_fnc_guardSpectator;
private _position = getPosASL _camera;
private _leash = NOTES get "status" get "leash";
if (!isNil "_leash" && {_position vectorDistance (_leash get "centre") > _leash get "radius"}) then {
    private _offset = ((_leash get "centre") vectorFromTo _position) vectorMultiply (_leash get "radius");
    _position = (_leash get "centre") vectorAdd _offset;
    _camera setPosASL _position;
};
SOUL set ["orbPosition", _position];
(VIEW get "orb") setPosASL (_camera modelToWorldWorld AHEAD_OF_CAMERA);

private _path = VIEW get "path";
if (_position distance (_path select -1) < POINT_SPACING) exitWith {};
// A long wait for an answer straightens the oldest part. A step adds one more point.
if (_path pushBack _position >= SOUL_PATH_POINTS - 1) then {_path deleteAt 1};
