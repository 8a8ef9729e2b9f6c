#include "..\..\script_component.hpp"
/*
 * Names an audience for people: its number, and the first few of its players.
 *
 * Arguments:
 * 0: Id <NUMBER>
 * 1: Players <ARRAY>
 *
 * Return Value:
 * Plain text <STRING>
 *
 * Public: No
 */

#define MOST_NAMES 3
params ["_id", "_players"];

// A corpse has no name.
private _living = _players select {alive _x};
private _names = (_living select [0, MOST_NAMES]) apply {name _x};
if (count _living > MOST_NAMES) then {
    _names pushBack format [localize "STR_FF_Atmosphere_moreNames", count _living - MOST_NAMES];
};
if (count _players > count _living) then {
    _names pushBack format [localize "STR_FF_Atmosphere_deadNames", count _players - count _living];
};
format [localize "STR_FF_Atmosphere_audience", _id, _names joinString ", "]
