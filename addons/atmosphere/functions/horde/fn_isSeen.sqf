#include "..\..\script_hordes.hpp"
/*
 * Says whether a player has a line of sight to someone who stands at a place.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: Players <ARRAY>
 * 2: The indexes of those whose sight counts <ARRAY>
 *
 * Return Value:
 * Is seen <BOOL>
 *
 * Public: No
 */

#define HEAD_HEIGHT 1.7
params ["_position", "_players", "_indexes"];

if (_indexes isEqualTo []) exitWith {false};
private _head = _position vectorAdd [0, 0, HEAD_HEIGHT];
private _least = SETTINGS get "sightVisibility";
_indexes findIf {
    private _player = _players select _x;
    [vehicle _player, "VIEW"] checkVisibility [eyePos _player, _head] >= _least
} >= 0
