#include "..\..\script_component.hpp"
/*
 * Says how many more times a player may come back, on any machine. The life that a waiting soul will
 * spend still counts.
 *
 * Arguments:
 * 0: The player's unit or body (default: player) <OBJECT>
 *
 * Return Value:
 * Their own lives, or their group's or side's, by livesScope; -1 with no limit <NUMBER>
 *
 * Example:
 * [player] call FF_horror_fnc_getLives
 *
 * Public: Yes
 */

params [["_unit", player, [objNull]]];

call FF_main_fnc_waitForStore;
private _lives = call FF_horror_fnc_getRules get "lives";
if (_lives < 0) exitWith {-1};
private _balance = ("lives" call FF_main_fnc_getShared) getOrDefault [_unit call FF_horror_fnc_getPool get "id", 0];
0 max (_lives + _balance)
