#include "..\..\script_component.hpp"
/*
 * Shows the hose on the player's pack, and takes it off wherever it was.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: "texture" and "selections"; nil for no hose <HASHMAP>
 *
 * Public: No
 */

params ["_unit", "_hose"];

private _new = [objNull, "", []];
if (!isNil "_hose") then {_new = [backpackContainer _unit, _hose get "texture", _hose get "selections"]};
if (_new isEqualTo (STATE get "hose")) exitWith {};

(STATE get "hose") params ["_oldPack", "", "_oldSelections"];
{_oldPack setObjectTextureGlobal [_x, ""]} forEach _oldSelections;
_new params ["_pack", "_texture", "_selections"];
{_pack setObjectTextureGlobal [_x, _texture]} forEach _selections;
STATE set ["hose", _new];
