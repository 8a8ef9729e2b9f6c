#include "..\..\script_component.hpp"
/*
 * Adds a gas zone on every machine, or replaces the one with that id. Server only.
 *
 * Arguments:
 * 0: Id, in any letter case <STRING>
 * 1: position (ASL, object or marker name), radius, innerRadius, strength, minASL, maxASL, agent,
 *    duration, growSeconds, fadeSeconds, drift <HASHMAP or ARRAY>
 *
 * Return Value:
 * Was added; otherwise a warning says why not <BOOL>
 *
 * Example:
 * ["leak", [["position", truck], ["radius", 40]]] call FF_cbrn_fnc_cbrnAddZone
 *
 * Public: Yes
 */

params [["_id", "", ["", 0]], ["_zone", [], [[], createHashMap]]];

[ZONES, _id, _zone] call FF_cbrn_fnc_addArea
