// Thirty groups of soldiers are ignored by the gas, then breathe clean air, and then five are gassed.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
private _groups = [];
for "_index" from 0 to 29 do {
    private _group = createGroup west;
    for "_member" from 0 to 9 do {
        _group createUnit ["B_Soldier_F", [2500 + 600 * _index + 3 * _member, 500, 0], [], 0, "CAN_COLLIDE"];
    };
    _groups pushBack _group;
};
sleep 5;
["off", 20] call bench_fnc_measure;

FF_cbrn_config set ["affectAI", true];
sleep 15;
["clear", 30] call bench_fnc_measure;

{
    [str _x, [["position", getPosASL leader _x], ["radius", 80], ["innerRadius", 60]]] call FF_cbrn_fnc_cbrnAddZone;
} forEach (_groups select [0, 5]);
["attack", 10] call bench_fnc_measure;
["gassed", 20] call bench_fnc_measure;

private _hurt = {damage _x > 0 || {_x getVariable ["ace_medical_pain", 0] > 0}} count (allUnits - allPlayers);
[_hurt == 50, format ["%1 soldiers are hurt", _hurt]] call rehearsal_fnc_expect;
