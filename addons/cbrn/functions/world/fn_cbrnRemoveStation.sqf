#include "..\..\script_component.hpp"
/*
 * Makes a station an ordinary object again. Server only.
 *
 * Arguments:
 * 0: Object <OBJECT>
 *
 * Return Value:
 * It was a station <BOOL>
 *
 * Example:
 * [shower] call FF_cbrn_fnc_cbrnRemoveStation
 *
 * Public: Yes
 */

params [["_object", objNull, [objNull]]];

private _stations = STATIONS call FF_main_fnc_getShared;
private _keys = keys _stations select {_object in (_stations get _x)};
[STATIONS, _keys param [0, ""]] call FF_cbrn_fnc_remove
