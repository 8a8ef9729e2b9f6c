#include "..\..\script_component.hpp"
/*
 * Says where the areas that follow an object or a marker are, for the journal.
 *
 * Return Value:
 * For each of the first few, how the extension knows it and its position <ARRAY>
 *
 * Public: No
 */

// The others are left out, so that the journal stays cheap.
#define MOST_AREAS 25

(STATE getOrDefaultCall ["followed", FF_cbrn_fnc_listFollowed, true]) params ["", "", "_areas"];
_areas select [0, MOST_AREAS] apply {
    _x params ["_target", "_pairs"];
    createHashMapFromArray (_pairs + [["position"] + ([[_target]] call FF_main_fnc_locateSlots)])
}
