#include "..\..\script_component.hpp"
/*
 * Puts changes of added areas into effect on this machine.
 *
 * Arguments:
 * 0: Kind <STRING>
 * 1: [key, new, old] for each. An entry has the "id" as it was written, the clean "area", its "reach", and
 *    the "target" that it follows or the "birth" of a cloud <ARRAY>
 *
 * Public: No
 */

params ["_kind", "_changes"];

// The server's library has a new area from the moment that it checked it.
private _unknown = if (isServer) then {_changes select {isNil {_x param [1]}}} else {_changes};
if (_unknown isNotEqualTo [] && {HAS_LIBRARY}) then {
    private _entries = _unknown apply {[_kind] + (_x select [0, 2])};
    if ([[_entries] call FF_cbrn_fnc_feedField] isNotEqualTo [true]) then {call FF_cbrn_fnc_fillField};
};

// A resting player is somewhere inside the rest, so an area within twice its size may reach into it.
private _isNear = {
    params ["_entry"];
    private _reach = (_entry get "reach") + 2 * CBRN_FARTHEST_REST;
    _reach > worldSize || {player distance2D (_entry get "area" get "position") < _reach}
};
{
    _x params ["_key", "_new", "_old"];
    private _entries = [_new, _old] select {!isNil "_x"};
    if (_entries findIf {"target" in _x} >= 0) then {
        (STATE get "following") deleteAt [_kind, _key];
        if (!isNil "_new" && {"target" in _new}) then {(STATE get "following") set [[_kind, _key], _new get "target"]};
        call FF_cbrn_fnc_chooseSensors;
    } else {
        if (hasInterface && {_entries findIf {[_x] call _isNear} >= 0}) then {call FF_cbrn_fnc_wake};
    };
} forEach _changes;
