#include "..\..\..\script_hordes.hpp"
/*
 * Lists the sanctuaries that are in force, on any machine. One ends with the object or marker that it follows.
 *
 * Return Value:
 * HashMaps of position (ASL, as of now), area, and id unless it is one of the settings <ARRAY>
 *
 * Example:
 * ([] call FFATM_fnc_getSanctuaries) apply {_x get "position"}
 *
 * Public: Yes
 */

call FF_main_fnc_waitForStore;
private _found = [];
{
    private _sanctuary = +_x;
    _sanctuary deleteAt "path";
    private _position = _x get "position";
    if !(_position isEqualType []) then {_position = [[_position]] call FF_main_fnc_locateSlots param [0, []]};
    if (_position isEqualTo []) then {continue};
    _sanctuary set ["position", +_position];
    _found pushBack _sanctuary;
} forEach flatten values ("sanctuaries" call FF_main_fnc_getShared);
_found
