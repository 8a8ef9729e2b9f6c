#include "..\..\script_component.hpp"
/*
 * Says whether a unit is a curator, and where this machine's player is looking from.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * "" for no curator, "inBody" or "away" <STRING>
 *
 * Public: No
 */

if !([_this] call FF_main_fnc_isCurator) exitWith {""};
["away", "inBody"] select (isNull curatorCamera && {call CBA_fnc_currentUnit == _this})
