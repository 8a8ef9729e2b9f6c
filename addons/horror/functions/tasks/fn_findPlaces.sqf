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

private _radius = SETTINGS get "searchRadius";
private _names = (SETTINGS get "destinationClasses") apply {toLower _x};
private _centre = ASLToAGL _orb;
private _altars = call FF_horror_fnc_getAltars;

private _objects = [];
if (_names isEqualTo [] && _altars isEqualTo []) then {
    _objects = nearestTerrainObjects [_centre, ["CHURCH", "CHAPEL", "CROSS"], _radius, false];
};
if (_names isNotEqualTo []) then {
    private _classes = _names select {isClass (configFile >> "CfgVehicles" >> _x)};
    (_memory getOrDefault ["scan", []]) params [["_query", []], ["_from", _orb], ["_scanned", []]];
    if (_query isNotEqualTo [_names, _radius] || {_from distance _orb > SCAN_MARGIN}) then {
        // A prop with no config class is known only by its model's file name.
        private _models = (_names - _classes) apply {(_x regexReplace ["^.*[\\/]|\.p3d$/g", ""]) + ".p3d"};
        _scanned = nearestTerrainObjects [_centre, [], _radius + SCAN_MARGIN, false];
        if (_models isNotEqualTo []) then {_scanned append nearestObjects [_centre, [], _radius + SCAN_MARGIN]};
        _scanned = _scanned select {
            private _object = _x;
            toLower (getModelInfo _object param [0, ""]) in _models || {_classes findIf {_object isKindOf _x} >= 0}
        };
        _memory set ["scan", [[_names, _radius], _orb, _scanned]];
    };
    if (_classes isNotEqualTo []) then {_objects = nearestObjects [_centre, _classes, _radius]};
    _objects append _scanned;
};

_objects = (_objects arrayIntersect _objects) select {!isNull _x && {!isObjectHidden _x}};
// A place can be deleted while this script is paused.
private _distance = {
    private _position = _x call FF_horror_fnc_toPosition;
    if (_position isEqualTo []) then {1e9} else {_position vectorDistance _orb}
};
private _places = (_altars + (_objects apply {[_x, false]})) select {call _distance <= _radius};
if (_places isNotEqualTo [] || _altars isEqualTo [] || {!(SETTINGS get "farAltars")}) exitWith {_places};

private _distances = _altars apply _distance;
_altars select [_distances find selectMin _distances, 1]
