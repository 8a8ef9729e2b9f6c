#include "..\..\script_hordes.hpp"
/*
 * Says whether any of some players has a line of sight to someone who stands at a place.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: Players <ARRAY>
 *
 * Return Value:
 * Is seen <BOOL>
 *
 * Public: No
 */

#define HEAD_HEIGHT 1.7
params ["_position", "_players"];

if (_players isEqualTo []) exitWith {false};
private _head = _position vectorAdd [0, 0, HEAD_HEIGHT];
private _least = SETTINGS get "sightVisibility";
_players findIf {[vehicle _x, "VIEW"] checkVisibility [eyePos _x, _head] >= _least} >= 0
