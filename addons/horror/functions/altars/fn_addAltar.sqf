#include "..\..\script_component.hpp"
/*
 * Makes an object, a marker or a position a destination for every soul, late joiners included. Adding it
 * again replaces it. Server only.
 *
 * Arguments:
 * 0: An object or a marker, which the altar follows and ends with, or a position ASL <OBJECT, STRING, ARRAY>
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

// The types are checked below, so that a mistake is a warning and no script error.
params [["_place", objNull], ["_isExact", false]];

private _fault = switch (true) do {
    case !(_isExact isEqualType true): {format ["expected [place, true or false], got %1", _this]};
    case (([_place] call FF_horror_fnc_toPosition) isNotEqualTo []): {""};
    case (_place isEqualType ""): {format ["there is no marker ""%1""", _place]};
    default {format ["expected an object, a marker or a position, got %1", _place]};
};
if (_fault == "") exitWith {["addAltar", _place, _isExact] call FF_horror_fnc_replaceAltar};
[WARN_BAD_VALUE, "addAltar", _fault] call FF_main_fnc_warn;
false
