#include "..\..\script_component.hpp"
/*
 * Keeps the records that the ledger has changed, shares them, and does as it says. Server only.
 *
 * Arguments:
 * 0: The ledger's answer <HASHMAP>
 *
 * Public: No
 */

params ["_update"];

private _changed = _update get "changed";
{(STATE get "records" get _x) merge [_y, true]} forEach _changed;
{["lives", _x, _y get "balance"] call FF_main_fnc_share} forEach (_changed get "pools");
{[_x] call FF_horror_fnc_shareSoul} forEach (_changed get "accounts");
if (_update get "needsCensus") then {call FF_horror_fnc_takeCensus};

{[_x] call FF_horror_fnc_carryOut} forEach (_update get "actions");
if (_update get "hasMore") then {["resumed", []] call FF_horror_fnc_bookEvent};
