#include "..\..\script_component.hpp"
/*
 * Says which machine owns a unit. Server only.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 *
 * Return Value:
 * Machine id, or NOBODY <NUMBER>
 *
 * Public: No
 */

params ["_unit"];

if (isNull _unit) exitWith {NOBODY};
[owner _unit, SERVER_ID] select local _unit
