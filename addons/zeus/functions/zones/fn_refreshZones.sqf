#include "..\..\script_component.hpp"
/*
 * Chooses the zones to draw, so that a frame's work is bounded however many there are.
 *
 * Public: No
 */

#define MOST_ON_MAP 200
#define MOST_IN_WORLD 16
#define ZONES_READ_A_SECOND 50
#define NO_TIME 1e9
#define SEGMENTS 24
#define CAMERA_STEP 200
#define ADDED_COLOUR [0.7, 0.9, 0.1, 1]
#define FIXED_COLOUR [1, 0.6, 0.1, 1]

private _state = ZONE_STATE;
private _settings = CBRN_SETTINGS;

// Read the zones after a change. Drifting ones are read again, and the more zones there are, the less often.
private _isStale = CBA_missionTime >= _state get "staleAt" || _settings isNotEqualRef (_state get "settings");
if (_isStale) then {
    private _added = call FF_zeus_fnc_addedZones;
    private _name = localize "STR_FF_Zeus_fixedZone";
    private _fixed = [(_settings get "zones") apply {[_name, _x]}] call FF_zeus_fnc_readZones;
    {_x set ["colour", ADDED_COLOUR]} forEach _added;
    {_x set ["colour", FIXED_COLOUR]} forEach _fixed;
    private _all = _added + _fixed;
    private _isDrifting = _added findIf {"drift" in _x} >= 0;
    private _staleAt = [NO_TIME, CBA_missionTime + count _all / ZONES_READ_A_SECOND] select _isDrifting;
    _state insert [["all", _all], ["staleAt", _staleAt], ["settings", _settings]];
};

// Choose and label those for the map, again when the camera has moved far.
private _camera = getPosASL curatorCamera;
if (_isStale || {_camera distance2D (_state get "viewpoint") > CAMERA_STEP}) then {
    private _onMap = _state get "all";
    if (count _onMap > MOST_ON_MAP) then {_onMap = [_onMap, _camera, MOST_ON_MAP, true] call FF_zeus_fnc_nearestZones};
    {
        private _radius = _x get "radius";
        private _inner = _x getOrDefault ["innerRadius", 0];
        private _strength = _x getOrDefault ["strength", _settings get "maxDanger"];
        _x set ["label", format [localize "STR_FF_Zeus_zoneLabel", _x get "id", round _radius, _strength]];
        _x set ["radii", [[_radius], [_radius, _inner]] select (_inner > 0 && _inner < _radius)];
    } forEach _onMap;
    _state insert [["onMap", _onMap], ["viewpoint", _camera]];
};

// The nearest get rings in the world.
_state set ["inWorld", [_state get "onMap", _camera, MOST_IN_WORLD, true] call FF_zeus_fnc_nearestZones];
{
    if ("rings" in _x) then {continue};
    _x set ["rings", (_x get "radii") apply {
        private _ring = [];
        for "_step" from 1 to SEGMENTS do {
            _ring pushBack [_x * sin (360 * _step / SEGMENTS), _x * cos (360 * _step / SEGMENTS), 0];
        };
        _ring
    }];
} forEach (_state get "inWorld");
