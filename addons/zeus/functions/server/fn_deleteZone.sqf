#include "..\..\script_component.hpp"
/*
 * Deletes a zone.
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

private _wasThere = [_id] call FF_cbrn_fnc_cbrnRemoveZone;
[["STR_FF_Zeus_zoneGone", "STR_FF_Zeus_zoneDeleted"] select _wasThere, _id select [0, 100]]
