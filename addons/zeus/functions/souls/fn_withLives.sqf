#include "..\..\script_component.hpp"
/*
 * Adds a player's lives to a text, where lives have a limit.
 *
 * Arguments:
 * 0: Text <STRING>
 * 1: The player's unit or body <OBJECT>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

params ["_text", "_unit"];

private _lives = [_unit] call FF_horror_fnc_getLives;
if (_lives < 0) then {_text} else {format [localize "STR_FF_Zeus_withLives", _text, _lives]}
