#include "..\..\script_component.hpp"
/*
 * Asks the world about a place.
 *
 * Arguments:
 * 0: Unit, or objNull <OBJECT>
 * 1: Position ASL <ARRAY>
 *
 * Return Value:
 * What the extension needs to work out the danger <HASHMAP>
 *
 * Public: No
 */

params ["_unit", "_position"];

private _senses = createHashMap;
{[_unit, _position, _senses] call _x} forEach (STATE get "sensors");
["at", "ground", "now", "senses"] createHashMapFromArray [
    _position, getTerrainHeightASL _position, CBA_missionTime, _senses
]
