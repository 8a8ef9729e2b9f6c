#include "..\..\script_component.hpp"
/*
 * Changes some fields of a zone, and leaves the others as they are now.
 *
 * Arguments:
 * 0: Id <STRING>
 * 1: Changed fields <HASHMAP>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_id", "_fields"];

private _found = [_id] call FF_zeus_fnc_findZone;
if (_found isEqualTo []) exitWith {["STR_FF_Zeus_zoneGone", _id select [0, 100]]};
(_found + [_fields]) call FF_zeus_fnc_storeZone
