// All three systems are on. Parameters: ZONES, ZOMBIES, IS_IN_GAS, IS_DEAD.
#include "world.inc.sqf"

ZONES call bench_fnc_addZones;
if (!IS_IN_GAS) then {["0", [["position", [5000, 5000, 0]], ["radius", 200]]] call FF_cbrn_fnc_cbrnAddZone};
ZOMBIES call bench_fnc_addZombies;
sleep 12;
[FFATM_readings get "raw" >= ZOMBIES, "the sensor counts every zombie"] call rehearsal_fnc_expect;
private _status = [0, {call FF_cbrn_fnc_cbrnGetStatus}] call rehearsal_fnc_on;
[_status get "isRunning" && (_status get "danger" > 0) isEqualTo IS_IN_GAS, "CBRN runs"] call rehearsal_fnc_expect;
if (IS_DEAD) then {
    [0, {player setDamage 1}] call rehearsal_fnc_on;
    sleep 2;
    [[0, {FF_horror_soulRunning}] call rehearsal_fnc_on, "the soul is under way"] call rehearsal_fnc_expect;
};
waitUntil {false};
