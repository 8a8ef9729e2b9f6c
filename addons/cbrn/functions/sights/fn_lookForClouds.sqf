#include "..\..\script_component.hpp"
/*
 * Asks the extension which clouds the camera sees, and for how long that holds.
 *
 * Arguments:
 * 0: The camera's position ASL <ARRAY>
 * 1: What FF_cbrn_fnc_findFollowed found <ARRAY>
 *
 * Public: No
 */

#define RETRY_DELAY 15
#define MOST_FOLLOWED 50

params ["_camera", "_indexes"];

// This look holds until the answer changes it. A change of the field meanwhile replaces it, and so is not lost.
private _look = [CBA_missionTime + RETRY_DELAY, _camera, worldSize, _indexes, false];
STATE set ["look", _look];

private _targets = [];
private _followed = _indexes select [0, MOST_FOLLOWED] apply {
    (STATE get "followed") params ["", "", "_areas"];
    (_areas select _x) params ["_target", "_pairs"];
    private _found = ([[_target]] call FF_main_fnc_locateSlots) select {!isNil "_x"};
    _targets pushBack ([_target] + _found);
    createHashMapFromArray (_pairs + (_found apply {["position", _x]}))
};
private _place = ["at", "ground", "now", "senses"] createHashMapFromArray [
    _camera, getTerrainHeightASL _camera, CBA_missionTime, createHashMapFromArray [["followed", _followed]]
];

["cbrn.sights", createHashMapFromArray [["place", _place]], {
    params ["_view", "_asked"];
    _asked params ["_look", "_askedAt", "_targets"];
    if !(STATE get "showsClouds") exitWith {};

    _look set [0, _askedAt + (_view get "seconds")];
    _look set [2, _view get "distance"];
    _look set [4, _view get "patches" isEqualTo []];
    STATE set ["view", [_askedAt, _view get "patches", _targets]];
    call FF_cbrn_fnc_drawClouds;
}, [_look, CBA_missionTime, _targets], {}, true] call FF_cbrn_fnc_ask;
