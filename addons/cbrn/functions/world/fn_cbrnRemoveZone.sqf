#include "..\..\script_component.hpp"
/*
 * Removes an added zone from every machine. Server only.
 *
 * Arguments:
 * 0: Id <STRING>
 *
 * Return Value:
 * There was such a zone <BOOL>
 *
 * Example:
 * ["leak"] call FF_cbrn_fnc_cbrnRemoveZone
 *
 * Public: Yes
 */

params [["_id", "", ["", 0]]];

[ZONES, _id] call FF_cbrn_fnc_remove
