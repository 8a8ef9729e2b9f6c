#include "..\..\script_component.hpp"
/*
 * Has this curator hear the audience nearest a place. It tells the server only when that has moved.
 *
 * Arguments:
 * 0: The camera's position ASL, or [] once Zeus is closed <ARRAY>
 *
 * Public: No
 */

#define LEAST_MOVE 25
params ["_position"];

private _before = STATE getOrDefault ["camera", []];
if !(MUSIC get "isRunning") then {_position = []};
private _isSame = if ([] in [_position, _before]) then {
    _position isEqualTo _before
} else {
    _position distance2D _before < LEAST_MOVE
};
if (_isSame) exitWith {};
STATE set ["camera", _position];
[_position apply {round _x}, "FFATM_fnc_setCamera"] call FF_main_fnc_toServer;
