#include "munitions.inc.sqf"

private _coughs = {{"choke" in _x} count ([_this, "sounds"] call rehearsal_fnc_inspect)};
[1, {player setPosATL [1020, 1000, 0]}] ON;
[2, {player setPosATL [1200, 1000, 0]}] ON;
["gas", [["position", 0 call test_fnc_unit], ["radius", 5], ["agent", "tear"]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 4;
[1 call _coughs, 0, "nobody coughs by default"] EQUAL;

["gasSounds", true] call test_fnc_set;
sleep 13;
{player linkItem APR} call test_fnc_here;
SETTLE;
private _heard = 1 call _coughs;
[_heard, 4, 2, "a friend hears a cough every few seconds"] NEAR;
[[0 call _coughs, 2 call _coughs], [_heard, 0], "so does the player, and nobody far off"] EQUAL;
sleep 7;
[1 call _coughs, _heard, "a mask ends it"] EQUAL;
