// One player is idle, then among zombies, then also in gas, and then dead.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
sleep 5;
["idle", 20] call bench_fnc_measure;

"arrival" call bench_fnc_start;
[200] call bench_fnc_addZombies;
sleep 10;
call bench_fnc_stop;
// The mood has settled by then.
sleep 10;
["horde", 20] call bench_fnc_measure;
200 call bench_fnc_expectSensed;

call bench_fnc_addGasOnPlayers;
sleep 3;
call bench_fnc_expectAllInGas;
["gas", 10] call bench_fnc_measure;

// Nobody can bring a shield, so the body counts as shielded after 30 s. The window ends before that.
[0, {player setDamage 1}] call rehearsal_fnc_on;
sleep 3;
["dead", 10] call bench_fnc_measure;
[[0, {FF_horror_soulRunning}] call rehearsal_fnc_on, "the soul is under way"] call rehearsal_fnc_expect;
