#include "..\..\script_component.hpp"
/*
 * Finds the players in a target. Server only.
 *
 * Arguments:
 * 0: Units, vehicles and groups <ARRAY>
 *
 * Return Value:
 * Their machines' ids <ARRAY>
 *
 * Public: No
 */

params ["_target"];

private _units = flatten (_target apply {if (_x isEqualType grpNull) then {units _x} else {[_x] + crew _x}});
(allPlayers arrayIntersect _units) apply {MACHINE_OF(_x)}
