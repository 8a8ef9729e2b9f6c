// Nobody does anything.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
sleep 7;
["idle", 60] call bench_fnc_measure;

[FFATM_state get "isRunning", "the director runs"] call rehearsal_fnc_expect;
call bench_fnc_addGasOnPlayers;
sleep 2;
call bench_fnc_expectAllInGas;
