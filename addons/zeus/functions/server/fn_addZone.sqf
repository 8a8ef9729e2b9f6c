#include "..\..\script_component.hpp"
/*
 * Adds a zone. It never replaces one, which may be another curator's.
 *
 * Arguments:
 * 0: Name, or "" for the next free one <STRING>
 * 1: Definition <HASHMAP>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

#define LONGEST_NAME 100
params ["_name", "_fields"];

_name = trim _name;
if (count _name > LONGEST_NAME) exitWith {["STR_FF_Zeus_longName", LONGEST_NAME]};

private _taken = keys ([] call FF_cbrn_fnc_cbrnGetZones) apply {toLower _x};
if (toLower _name in _taken) exitWith {["STR_FF_Zeus_nameTaken", _name]};
// The number only grows, so that a dialog left open on a deleted zone cannot reach a new one.
while {_name == "" || {toLower _name in _taken}} do {
    private _names = STATE_OF(FF_zeus_names);
    _names set ["lastZone", (_names get "lastZone") + 1];
    _name = format ["Zeus %1", _names get "lastZone"];
};
[_name, createHashMap, _fields] call FF_zeus_fnc_storeZone
