#include "..\..\script_component.hpp"
/*
 * Finds the areas near the camera that follow something. Only the game knows where those are.
 *
 * Arguments:
 * The camera's position <ARRAY>
 *
 * Return Value:
 * Indexes into the areas of FF_cbrn_fnc_listFollowed <ARRAY>
 *
 * Public: No
 */

#define BEYOND_EDGE 200

if !(FF_cbrn_fnc_senseFollowed in (STATE get "sensors")) exitWith {[]};

STATE getOrDefaultCall ["followed", FF_cbrn_fnc_listFollowed, true] params ["_objects", "_markers", "", "_reach"];
private _range = CBRN_SIGHT_RANGE max (_reach + BEYOND_EDGE);
(_objects + (_markers apply {markerPos _x})) inAreaArrayIndexes [_this, _range, _range]
