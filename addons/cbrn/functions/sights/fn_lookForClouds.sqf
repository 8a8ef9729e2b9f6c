#include "..\..\script_component.hpp"
/*
 * Asks the extension which clouds the camera sees, and for how long that holds.
 *
 * Arguments:
 * 0: The camera's position ASL <ARRAY>
 * 1: The followed areas near it <ARRAY>
 *
 * Public: No
 */

#define RETRY_DELAY 15

params ["_camera", "_followed"];

// This look holds until the answer changes it. A change of the field meanwhile replaces it, and so is not lost.
private _look = [CBA_missionTime + RETRY_DELAY, _camera, worldSize, _followed, false];
STATE set ["look", _look];

private _place = ["at", "ground", "now", "senses"] createHashMapFromArray [
    _camera, getTerrainHeightASL _camera, CBA_missionTime, createHashMapFromArray [["followed", _followed]]
];
["cbrn.sights", createHashMapFromArray [["place", _place]], {
    params ["_view", "_asked"];
    _asked params ["_look", "_askedAt"];
    if !(STATE get "showsClouds") exitWith {};

    _look set [0, _askedAt + (_view get "seconds")];
    _look set [2, _view get "distance"];

    // With nothing in sight and nothing to follow, the watcher has only to see that the look still holds.
    _look set [4, _view get "patches" isEqualTo [] && !(FF_cbrn_fnc_senseFollowed in (STATE get "sensors"))];
    STATE set ["view", [_askedAt, _view get "patches"]];
    call FF_cbrn_fnc_drawClouds;
}, [_look, CBA_missionTime], {}, true] call FF_cbrn_fnc_ask;
