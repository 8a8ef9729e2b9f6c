#include "..\..\script_component.hpp"
/*
 * Makes an object or a position a destination for every soul, late joiners included. Adding it again
 * replaces it. Server only.
 *
 * Arguments:
 * 0: An object, which the altar follows and ends with, or a position ASL <OBJECT, ARRAY>
 * 1: Respawn exactly there, with no check of the ground, as on a roof or a pier (default: false) <BOOL>
 *
 * Return Value:
 * It was added <BOOL>
 *
 * Example:
 * [shrine, true] call FF_horror_fnc_addAltar
 *
 * Public: Yes
 */

params [["_place", objNull, [objNull, []]], ["_isExact", false, [true]]];

if (([_place] call FF_horror_fnc_toPosition) isEqualTo []) exitWith {
    [WARN_BAD_VALUE, "addAltar", format ["expected an object or a position, got %1", _place]] call FF_main_fnc_warn;
    false
};
["addAltar", _place, _isExact] call FF_horror_fnc_replaceAltar
