#include "..\..\script_component.hpp"
/*
 * Has the clouds in sight chosen afresh when the field changes in a way that the camera may see.
 *
 * Public: No
 */

[ZONES, {
    if (!(STATE get "showsClouds") || {STATE get "look" isEqualTo NO_LOOK}) exitWith {};
    private _camera = positionCameraToWorld [0, 0, 0];
    private _isNear = {
        private _reach = (_x get "reach") + CBRN_FARTHEST_LOOK;
        "target" in _x || _reach > worldSize || {_camera distance2D (_x get "area" get "position") < _reach}
    };
    private _entries = flatten (_this apply {_x select [1, 2]}) select {!isNil "_x"};
    if (_entries findIf _isNear >= 0) then {call FF_cbrn_fnc_lookAgain};
}] call FF_main_fnc_onShared;

// A look allows for any wind that may bring a cloud, but those in sight must turn with it.
[WEATHER, {
    if (STATE get "cloudSources" isNotEqualTo [] || {_this findIf {_x param [0] == "refilledAt"} >= 0}) then {
        call FF_cbrn_fnc_lookAgain;
    };
}] call FF_main_fnc_onShared;

addMissionEventHandler ["Loaded", {call FF_cbrn_fnc_lookAgain}];
