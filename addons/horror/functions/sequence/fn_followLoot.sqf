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

if (isNull (_state get "body") || {!(_state get "owesGear")}) exitWith {};

private _now = [_state] call FF_horror_fnc_readGear;
private _before = _state getOrDefault ["bodyGear", _now];
_state set ["bodyGear", +_now];
{
    if (_x isEqualTo (_before select _forEachIndex)) then {continue};
    _state get "loadout" select 0 set [_forEachIndex, _x];
    if (_forEachIndex == FACEWEAR_SLOT) then {_state set ["facewear", _x]};
} forEach _now;
