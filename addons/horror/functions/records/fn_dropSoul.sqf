#include "..\..\script_component.hpp"
/*
 * Closes the death of a player who has left. Server only.
 *
 * Arguments:
 * Those of the PlayerDisconnected event <ARRAY>
 *
 * Public: No
 */

params ["", "", "", "", "_machine"];

private _death = STATE get "deaths" get _machine;
if (isNil "_death") exitWith {};

private _emptyShields = {_x == EMPTY_SHIELD} count items (_death get "body");
["left", [["uid", _death get "uid"], ["emptyShields", _emptyShields]]] call FF_horror_fnc_bookEvent;
[_machine] call FF_horror_fnc_closeRecord;
