#include "..\..\script_component.hpp"
/*
 * Finds an added zone by its id, in any letter case.
 *
 * Arguments:
 * 0: Id <STRING>
 *
 * Return Value:
 * [id, definition], or [] <ARRAY>
 *
 * Public: No
 */

params ["_id"];

private _zones = ([] call FF_cbrn_fnc_cbrnGetZones) toArray false;
_zones param [_zones findIf {_x param [0] == _id}, []]
