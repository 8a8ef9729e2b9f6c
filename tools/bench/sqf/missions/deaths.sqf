// All but player 0 die in one frame.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
sleep 2;
"deaths" call bench_fnc_start;
sleep 0.01;
isNil {
    for "_player" from 1 to count allPlayers - 1 do {[_player, {player setDamage 1}] call rehearsal_fnc_on};
};
sleep 5;
call bench_fnc_stop;

private _known = [0, {count call FF_horror_fnc_getSouls}] call rehearsal_fnc_on;
[_known == 39, "the survivor knows of every soul"] call rehearsal_fnc_expect;
