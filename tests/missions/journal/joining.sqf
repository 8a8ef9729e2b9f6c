// The game kills a player as they join.
#include "helpers.inc.sqf"

sleep 3;
private _late = [] call rehearsal_fnc_join;
sleep 15;
[[_late, {alive player}] call rehearsal_fnc_on, "they have spawned"] call rehearsal_fnc_expect;
