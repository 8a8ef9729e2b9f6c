#include "..\..\script_component.hpp"
/*
 * Adds a place with no danger on every machine, or replaces the one with that id. Server only.
 *
 * Arguments:
 * 0: Id, in any letter case <STRING>
 * 1: position (ASL, object or marker name), and area as [a, b, angle, isRectangle, height] <HASHMAP or ARRAY>
 *
 * Return Value:
 * Was added; otherwise a warning says why not <BOOL>
 *
 * Example:
 * ["camp", [["position", getPosASL camp], ["area", triggerArea camp]]] call FF_cbrn_fnc_cbrnAddSafeArea
 *
 * Public: Yes
 */

params [["_id", "", ["", 0]], ["_area", [], [[], createHashMap]]];

[SAFE_AREAS, _id, _area] call FF_cbrn_fnc_addArea
