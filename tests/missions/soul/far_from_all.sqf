// The night preset. The only altar is 2 km away and the only friend 11 km, and no key is pressed.
#include "soul.inc.sqf"

[0, [12002, 1000, 0]] call test_fnc_move;
[[1002, 3000]] call FF_horror_fnc_addAltar;
call test_fnc_kill;
["seek", 55] call test_fnc_expectPhase;
sleep 3;
["drawings" call test_fnc_inspect apply {_x get "arguments" select 1}, [[1002, 3000, 0]], "a line points to the far altar"] call test_fnc_expectEqual;
sleep 170;
[[20, "alone"] call test_fnc_expectBack, [1002, 3000], 1, "at the altar"] call test_fnc_expectAt;
