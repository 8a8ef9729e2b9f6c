#include "..\..\script_component.hpp"
/*
 * Takes an altar away on every machine. Server only.
 *
 * Arguments:
 * 0: The object, marker or position that was added <OBJECT, STRING, ARRAY>
 *
 * Return Value:
 * There was one <BOOL>
 *
 * Example:
 * [shrine] call FF_horror_fnc_removeAltar
 *
 * Public: Yes
 */

params [["_place", objNull, [objNull, "", []]]];

["removeAltar", _place] call FF_horror_fnc_replaceAltar
