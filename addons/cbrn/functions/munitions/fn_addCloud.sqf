#include "..\..\script_component.hpp"
/*
 * Adds the cloud of one round. At the limit, the oldest such cloud goes. Server only.
 *
 * Arguments:
 * The arguments of FF_cbrn_fnc_shapeCloud <ARRAY>
 *
 * Public: No
 */

private _zone = call FF_cbrn_fnc_shapeCloud;
if (isNil "_zone") exitWith {};

// Most clouds in the list have ended by the time that it is full.
private _zones = ZONES call FF_main_fnc_getShared;
private _clouds = STATE get "clouds";
if (count _clouds >= CBRN_MOST_CLOUDS) then {
    _clouds = _clouds select {_x in _zones};
    STATE set ["clouds", _clouds];
};
if (count _clouds >= CBRN_MOST_CLOUDS) then {
    [_clouds deleteAt 0] call FF_cbrn_fnc_cbrnRemoveZone;
    private _text = format ["munitions have %1 clouds at most, so the oldest ends early", CBRN_MOST_CLOUDS];
    [WARN_OVER_LIMIT, "gasAmmo", _text] call FF_main_fnc_warn;
};

// It never takes the id of a mission's zone.
private _id = "";
while {_id == "" || _id in _zones} do {
    STATE set ["lastCloud", (STATE getOrDefault ["lastCloud", 0]) + 1];
    _id = format ["munition %1", STATE get "lastCloud"];
};
if ([_id, _zone] call FF_cbrn_fnc_cbrnAddZone) then {_clouds pushBack _id};
