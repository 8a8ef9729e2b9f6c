#include "..\..\script_component.hpp"
/*
 * Describes the player of a death as the ledger reads them, at their last good position. Server only.
 *
 * Arguments:
 * 0: The server's record of their death <HASHMAP>
 * 1: The unit or body whose position counts (default: the body) <OBJECT>
 *
 * Return Value:
 * "uid", "name" and "position" <HASHMAP>
 *
 * Public: No
 */

params ["_death"];
private _unit = param [1, _death get "body"];

// ACE hides a body that it drags or bags, and moves it out of the way.
if (!isNull _unit && {!isObjectHidden _unit}) then {_death set ["position", getPosASL _unit]};
createHashMapFromArray (["uid", "name", "position"] apply {[_x, _death get _x]})
