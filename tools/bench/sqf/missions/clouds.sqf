// Fifty clouds drift far from the player, on a wind that never holds still.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
[{setWind [2 + random 6, -3 + random 6, true]}, 1] call CBA_fnc_addPerFrameHandler;
for "_index" from 0 to 49 do {
    private _cloud = [["position", [5000 + 300 * _index, 1000, 0]], ["radius", 100], ["duration", 600], ["drift", "wind"]];
    [format ["cloud %1", _index], _cloud] call FF_cbrn_fnc_cbrnAddZone;
};
sleep 10;
["all on", 60] call bench_fnc_measure;
call FFATM_fnc_stop;
sleep 2;
["gas alone", 120] call bench_fnc_measure;

// The first cloud has left its origin, and a new one is felt.
[0, {[[5000, 1000, 11], {bench_danger = _this}] call FF_cbrn_fnc_cbrnGetDanger}] call rehearsal_fnc_on;
sleep 1;
[[0, {bench_danger == 0}] call rehearsal_fnc_on, "the clouds have drifted"] call rehearsal_fnc_expect;
["near", [["position", [950, 1000, 0]], ["radius", 300], ["duration", 60], ["drift", "wind"]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 2;
call bench_fnc_expectAllInGas;
