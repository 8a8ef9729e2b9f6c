#include "..\..\script_component.hpp"
/*
 * Deletes a sanctuary, on the server.
 *
 * Arguments:
 * 0: Id <STRING>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_id"];

private _isDeleted = [_id] call FFATM_fnc_removeSanctuary;
[["STR_FF_Zeus_sanctuaryGone", "STR_FF_Zeus_sanctuaryDeleted"] select _isDeleted, _id select [0, 100]]
