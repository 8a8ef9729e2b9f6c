#include "..\..\script_component.hpp"
/*
 * Keeps the clouds in sight drawn, and calls itself again. It goes by the camera, so that souls and Zeus see
 * them too.
 *
 * Arguments:
 * Its turn, which FF_cbrn_fnc_lookAgain ends <NUMBER>
 *
 * Public: No
 */

#define DRAWING_INTERVAL 1
// Gas is sought far beyond sight, so even a fast camera does not get near in this time.
#define IDLE_INTERVAL 5

private _state = STATE;
if (_this != _state get "watchTurn") exitWith {};

(_state get "look") params ["_until", "_centre", "_distance", "_followedThen", "_isEmpty"];
private _camera = AGLToASL positionCameraToWorld [0, 0, 0];
private _followed = _camera call FF_cbrn_fnc_findFollowed;
if (CBA_missionTime >= _until || _camera vectorDistance _centre > _distance || _followed isNotEqualTo _followedThen)
then {
    [_camera, _followed] call FF_cbrn_fnc_lookForClouds;
    _isEmpty = false;
};
if (_isEmpty) exitWith {[FF_cbrn_fnc_watchClouds, _this, IDLE_INTERVAL] call CBA_fnc_waitAndExecute};

call FF_cbrn_fnc_drawClouds;
[FF_cbrn_fnc_watchClouds, _this, DRAWING_INTERVAL] call CBA_fnc_waitAndExecute;
