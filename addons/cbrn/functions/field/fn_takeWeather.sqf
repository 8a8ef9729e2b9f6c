#include "..\..\script_component.hpp"
/*
 * Puts a change of the fog layer or the wind into effect on this machine.
 *
 * Arguments:
 * 0: "fog", "wind" or "refilledAt" <STRING>
 * 1: New value <ANY>
 * 2: Old value <ANY>
 *
 * Public: No
 */

params ["_key", ["_new", createHashMap], ["_old", createHashMap]];

switch (_key) do {
    case "fog": {
        {(STATE get "section" get "live") deleteAt _x} forEach _old;
        ["cbrn", "live", _new toArray false] call FF_main_fnc_setLayer;
    };
    // No rest ends with it: each allows for any wind.
    case "wind": {
        if ([[[], [["wind", _new]]] call FF_cbrn_fnc_feedField] isNotEqualTo [true]) then {call FF_cbrn_fnc_fillField};
    };
    default {call FF_cbrn_fnc_wake};
};
