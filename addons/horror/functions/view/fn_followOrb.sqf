#include "..\..\script_component.hpp"
/*
 * Keeps the orb in front of the camera that the player flies, and notes its path for the next step: at
 * speed it can cross a destination between two steps.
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
SOUL set ["orbPosition", _position];
(VIEW get "orb") setPosASL (_camera modelToWorldWorld AHEAD_OF_CAMERA);

private _path = VIEW get "path";
if (_position distance (_path select -1) < POINT_SPACING) exitWith {};
// A long wait for an answer straightens the oldest part. A step adds one more point.
if (_path pushBack _position >= SOUL_PATH_POINTS - 1) then {_path deleteAt 1};
