// Every player stands among 200 zombies.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
{player setPosATL [1000 + random 80, 1000, 0]} call bench_fnc_onAll;
[200] call bench_fnc_addZombies;
sleep 5;
["fight", 8] call bench_fnc_measure;

200 call bench_fnc_expectSensed;
