#include "..\..\script_component.hpp"
/*
 * Keeps the clouds in sight drawn, and calls itself again. It goes by the camera, so that souls and Zeus see
 * them too.
 *
 * Public: No
 */

#define DRAWING_INTERVAL 1
#define IDLE_INTERVAL 2
#define MOST_FOLLOWED 50

(STATE get "look") params ["_until", "_centre", "_distance", "_followedThen", "_isEmpty"];
private _camera = AGLToASL positionCameraToWorld [0, 0, 0];
private _holds = CBA_missionTime < _until && {_camera vectorDistance _centre <= _distance};
if (_holds && _isEmpty) exitWith {[FF_cbrn_fnc_watchClouds, [], IDLE_INTERVAL] call CBA_fnc_waitAndExecute};

private _state = STATE;
if !(_state get "showsClouds") exitWith {_state set ["isWatching", false]};

// Only the game knows where the zones are that follow something.
private _followed = [];
if (FF_cbrn_fnc_senseFollowed in (_state get "sensors")) then {
    private _senses = createHashMap;
    [objNull, _camera, _senses, CBRN_SIGHT_RANGE] call FF_cbrn_fnc_senseFollowed;
    _followed = _senses get "followed" select [0, MOST_FOLLOWED];
};
if (!_holds || _followed isNotEqualTo _followedThen) then {[_camera, _followed] call FF_cbrn_fnc_lookForClouds};

call FF_cbrn_fnc_drawClouds;
[FF_cbrn_fnc_watchClouds, [], DRAWING_INTERVAL] call CBA_fnc_waitAndExecute;
