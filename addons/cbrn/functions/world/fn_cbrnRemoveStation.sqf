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

["station", _object getVariable ["FF_cbrn_stationKey", ""]] call FF_cbrn_fnc_unshare
