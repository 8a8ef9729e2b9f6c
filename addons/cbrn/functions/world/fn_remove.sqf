#include "..\..\script_component.hpp"
/*
 * Removes an area or a station from every machine.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Id <STRING or NUMBER>
 *
 * Return Value:
 * It was there <BOOL>
 *
 * Public: No
 */

params ["_topic", "_id"];

private _key = toLower ([_id] call FF_cbrn_fnc_toId);
if !(_topic call FF_cbrn_fnc_mayShare && {_key in (_topic call FF_main_fnc_getShared)}) exitWith {false};
[_topic, _key] call FF_main_fnc_share;
true
