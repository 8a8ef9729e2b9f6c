// Long enough for a journal to begin. Player 1 dies.
#include "helpers.inc.sqf"

sleep 3;
[1, {player setDamage 1}] call rehearsal_fnc_on;
sleep 5;
[[0] call rehearsal_fnc_hears isEqualType [], "the mission goes on"] call rehearsal_fnc_expect;
