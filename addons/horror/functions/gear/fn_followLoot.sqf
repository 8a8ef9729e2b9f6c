#include "..\..\script_component.hpp"
/*
 * Looks at the body, and makes in the saved loadout every change since the last look, so that what
 * was looted does not come back at respawn.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

#define FACEWEAR_SLOT 7

params ["_state"];

if (!(_state getOrDefault ["owesGear", false]) || {isNull (_state get "body")}) exitWith {};
(_state get "loadout") params ["_saved"];

private _now = [_state] call FF_horror_fnc_readGear;
private _before = _state getOrDefault ["bodyGear", _now];
_state set ["bodyGear", +_now];
{
    if (_x isEqualTo (_before select _forEachIndex)) then {continue};
    _saved set [_forEachIndex, _x];
    if (_forEachIndex == FACEWEAR_SLOT) then {_state set ["facewear", _x]};
} forEach _now;
