#include "..\..\script_component.hpp"
/*
 * Forgets a death, and lets its early unit be seen. It needs no library. Server only.
 *
 * Arguments:
 * 0: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_machine"];

private _death = (STATE get "deaths") deleteAt _machine;
// A late copy of a report must not open it again.
(STATE get "claimants") set [_death get "id", NOBODY];

[_death, false] call FF_horror_fnc_parkEverywhere;
["souls", _death get "id"] call FF_main_fnc_share;
