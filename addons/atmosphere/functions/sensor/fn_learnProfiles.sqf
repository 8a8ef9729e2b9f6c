#include "..\..\script_component.hpp"
/*
 * Caches the profiles of some units. Looking up a new class is slow, so it does at most three a call.
 *
 * Arguments:
 * 0: Units <ARRAY>
 *
 * Return Value:
 * All were known already. Otherwise call it again in the next frame <BOOL>
 *
 * Public: No
 */

#define LOOKUPS_A_CALL 3
params ["_units"];

// Another callback may give other answers.
private _state = STATE;
private _callback = SETTINGS getOrDefault ["zombieProfile", {}];
if (_callback isNotEqualTo (_state get "profileCallback")) then {
    _state insert [["profileCallback", _callback], ["profiles", createHashMap]];
};

private _profiles = _state get "profiles";
private _types = _units apply {TYPE_OF(_x)};
private _newTypes = (_types arrayIntersect _types) - keys _profiles;
private _fields = ["kind", "weight", "urgencyRadius"];
{
    // A callback that fails must not stop every later scan.
    _profiles set [_x, _fields createHashMapFromArray ["unknown", 1, 10]];
    _profiles set [_x, _fields createHashMapFromArray ([_units select (_types find _x)] call FFATM_fnc_zombieProfile)];
} forEach (_newTypes select [0, LOOKUPS_A_CALL]);
_newTypes isEqualTo []
