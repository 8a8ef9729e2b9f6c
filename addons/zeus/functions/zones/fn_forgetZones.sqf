#include "..\..\script_component.hpp"
/*
 * Drops what is kept for drawing, so that the next refresh reads the zones anew.
 *
 * Public: No
 */

["FF_zeus_zones", [
    ["all", []],
    // They are read again from this time on, or when the settings are others.
    ["staleAt", -1],
    ["settings", createHashMap],
    // Those on the map were chosen for a camera at the viewpoint.
    ["viewpoint", [0, 0, 0]],
    ["onMap", []],
    ["inWorld", []]
]] call FF_main_fnc_createState;
