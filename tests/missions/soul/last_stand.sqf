#include "soul.inc.sqf"

for "_life" from 1 to 2 do {
    call test_fnc_kill;
    "respawn" call test_fnc_zeus;
    [3, "a life of the side's"] call test_fnc_expectBack;
};
call test_fnc_kill;
sleep 3;
[call test_fnc_heard apply {_x select 0}, ["outOfLives"], "one player still lives"] call test_fnc_expectEqual;
call test_last;
sleep 5;
[call test_fnc_heard select {_x select 0 == "allGone"}, [["allGone", [west]]], "the side is lost, once"] call test_fnc_expectEqual;
