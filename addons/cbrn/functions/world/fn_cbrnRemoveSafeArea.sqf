#include "..\..\script_component.hpp"
/*
 * Removes an added safe area from every machine. Server only.
 *
 * Arguments:
 * 0: Id <STRING>
 *
 * Return Value:
 * There was such an area <BOOL>
 *
 * Example:
 * ["camp"] call FF_cbrn_fnc_cbrnRemoveSafeArea
 *
 * Public: Yes
 */

params [["_id", "", ["", 0]]];

[SAFE_AREAS, _id] call FF_cbrn_fnc_remove
