#include "..\..\script_component.hpp"
/*
 * The built-in search: altars and destinationClasses, or with neither the map's holy places. Scheduled.
 *
 * Arguments:
 * 0: The orb's position ASL <ARRAY>
 * 1: Keeps the last scan of the map <HASHMAP>
 *
 * Return Value:
 * [object or position, is exact] for each <ARRAY>
 *
 * Public: No
 */

// Reading every map object is slow, so a scan reaches further than needed and serves for a while.
#define SCAN_MARGIN 100
params ["_orb", "_memory"];

private _settings = "soul" call FF_main_fnc_getSettings;
private _radius = _settings get "searchRadius";
private _names = (_settings get "destinationClasses") apply {toLower _x};
private _centre = ASLToAGL _orb;
private _altars = missionNamespace getVariable ["FF_horror_altars", []] select {
    ([_x select 0] call FF_horror_fnc_toPosition) isNotEqualTo []
};

private _objects = [];
if (_names isEqualTo []) then {
    if (_altars isEqualTo []) then {_objects = nearestTerrainObjects [_centre, ["CHURCH", "CHAPEL", "CROSS"], _radius, false]};
} else {
    private _classes = _names select {isClass (configFile >> "CfgVehicles" >> _x)};
    (_memory getOrDefault ["scan", []]) params [["_query", []], ["_from", _orb], ["_scanned", []]];
    if (_query isNotEqualTo [_names, _radius] || {_from distance _orb > SCAN_MARGIN}) then {
        private _models = (_names - _classes) apply {(_x splitString "\/" param [count (_x splitString "\/") - 1, ""]) regexReplace ["(\.p3d)?$/", ".p3d"]};
        _scanned = nearestTerrainObjects [_centre, [], _radius + SCAN_MARGIN, false];
        if (_models isNotEqualTo []) then {_scanned append nearestObjects [_centre, [], _radius + SCAN_MARGIN]};
        // A prop with no config class is known only by its model.
        _scanned = _scanned select {
            private _object = _x;
            toLower (getModelInfo _object param [0, ""]) in _models || {_classes findIf {_object isKindOf _x} >= 0}
        };
        _memory set ["scan", [[_names, _radius], _orb, _scanned]];
    };
    if (_classes isNotEqualTo []) then {_objects = nearestObjects [_centre, _classes, _radius]};
    _objects append _scanned;
};

private _places = _altars + (((_objects arrayIntersect _objects) select {!isNull _x && {!isObjectHidden _x}}) apply {[_x, false]});
_places select {
    private _position = [_x select 0] call FF_horror_fnc_toPosition;
    _position isNotEqualTo [] && {_position vectorDistance _orb <= _radius}
}
