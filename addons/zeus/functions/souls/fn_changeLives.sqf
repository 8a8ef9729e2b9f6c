#include "..\..\script_component.hpp"
/*
 * Gives or takes a life for a curator. Server only.
 *
 * Arguments:
 * 0: A player's unit, or "all" <OBJECT, STRING>
 * 1: How many <NUMBER>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

params ["_target", "_count"];

if (_target isEqualTo "all") exitWith {
    private _sides = (allPlayers select {_x isKindOf "CAManBase"}) apply {_x call FF_horror_fnc_getTeam param [1]};
    private _done = (_sides arrayIntersect _sides) apply {[_x, _count] call FF_horror_fnc_addLives};
    [["STR_FF_Zeus_livesRefused", "STR_FF_Zeus_livesChanged"] select (true in _done)]
};
if !([_target, _count] call FF_horror_fnc_addLives) exitWith {["STR_FF_Zeus_livesRefused"]};
["STR_FF_Zeus_livesNow", [_target] call FF_horror_fnc_getLives]
