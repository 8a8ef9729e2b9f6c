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

[["STR_FF_Zeus_zoneGone", "STR_FF_Zeus_zoneDeleted"] select ([_id] call FF_cbrn_fnc_cbrnRemoveZone), _id select [0, 100]]
