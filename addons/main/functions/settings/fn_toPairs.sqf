#include "..\..\script_component.hpp"
/*
 * Reads a HashMap as users write it.
 *
 * Arguments:
 * 0: A HashMap, or an array of [key, value] <ANY>
 *
 * Return Value:
 * The pairs whose key is a string; none for anything else <ARRAY>
 *
 * Public: No
 */

params ["_given"];

if (_given isEqualType createHashMap) exitWith {(_given toArray false) select {_x select 0 isEqualType ""}};
if (_given isEqualType [] && {_given findIf {isNil "_x" || {!(_x isEqualTypeParams [""])} || {count _x != 2}} < 0}) exitWith {_given};
[]
