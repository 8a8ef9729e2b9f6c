#include "..\..\script_hordes.hpp"
/*
 * Lists the living hordes, oldest first, on any machine.
 *
 * Return Value:
 * HashMaps of id, pool and units, the living ones <ARRAY>
 *
 * Example:
 * ([] call FFATM_fnc_getHordes) apply {count (_x get "units")}
 *
 * Public: Yes
 */

call FF_main_fnc_waitForStore;
private _hordes = [];
isNil {
    private _shared = "hordes" call FF_main_fnc_getShared;
    private _ids = keys _shared;
    _ids sort true;
    _hordes = _ids apply {+(_shared get _x)};
};
{_x set ["units", _x get "units" select {alive _x}]} forEach _hordes;
_hordes select {_x get "units" isNotEqualTo []}
