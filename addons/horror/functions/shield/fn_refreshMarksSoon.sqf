#include "..\..\script_component.hpp"
/*
 * Books one refresh of the marks, however many souls change before it runs.
 *
 * Public: No
 */

// `set` says whether the key was there already.
if (!("hasActions" in STATE) || {STATE set ["isRefreshBooked", true]}) exitWith {};
[{
    STATE deleteAt "isRefreshBooked";
    call FF_horror_fnc_markBodies;
}] call CBA_fnc_execNextFrame;
