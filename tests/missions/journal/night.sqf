// Players 0 and 1 are Alpha and fight. Players 2 and 3 are Bravo, far away in gas; 3 dies, and 2 shields the body.
#include "helpers.inc.sqf"

{
    _x params ["_name", "_players", "_east"];
    private _group = createGroup west;
    _group setGroupIdGlobal [_name];
    {
        [_x call test_fnc_unit] joinSilent _group;
        [_x, {player setPosATL _this}, [_east + _x, 1000, 0]] call rehearsal_fnc_on;
    } forEach _players;
} forEach [["Alpha", [0, 1], 1000], ["Bravo", [2, 3], 3000]];
sleep 8;

private _enemies = createGroup east;
for "_index" from 1 to 10 do {_enemies createUnit ["Zombie_O_Walker_Civ", [1015, 1000, 0], [], 0, "CAN_COLLIDE"]};
{_enemies reveal [_x call test_fnc_unit, 4]} forEach [0, 1];

// Player 3's filter runs low in the gas.
[3, {
    FF_cbrn_config insert [["filterMinutes", 0.2]];
    player addGoggles "G_AirPurifyingRespirator_01_F";
}] call rehearsal_fnc_on;
["leak", [["position", [3000, 1000, 10]], ["radius", 40], ["innerRadius", 30]]] call FF_cbrn_fnc_cbrnAddZone;
["cloud", [["position", [5000, 1000, 10]], ["radius", 20], ["drift", [2, 0]], ["duration", 20]]] call FF_cbrn_fnc_cbrnAddZone;
private _barrel = createVehicle ["Land_HelipadEmpty_F", [6000, 1000, 0]];
["barrel", [["position", _barrel], ["radius", 10]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 12;
_barrel setPosATL [6100, 1000, 0];
["leak"] call FF_cbrn_fnc_cbrnRemoveZone;
sleep 3;

private _body = 3 call test_fnc_unit;
[3, {player setDamage [1, true, _this]}, leader _enemies] call rehearsal_fnc_on;
[2, {player addItem "FF_Horror_SoulShield"}] call rehearsal_fnc_on;
sleep 6;
[2, {[player, _this] call FF_horror_fnc_soulShieldRequest}, _body] call rehearsal_fnc_on;
sleep 4;
[3 call test_fnc_unit, "recover"] call FF_horror_fnc_zeusSoulCommand;
{deleteVehicle _x} forEach units _enemies;
["mood", "tension", 5, 2 call test_fnc_unit] call FFATM_fnc_zeusRequest;


[1] call rehearsal_fnc_leave;
sleep 5;
[1] call rehearsal_fnc_rejoin;
sleep 5;
// It grows to three, for two players.
[getPosASL (0 call test_fnc_unit), "default", 2] call FFATM_fnc_spawnHorde;
sleep 10;

private _truth = [0, 2] apply {[[_x, {test_moodSeconds}] call rehearsal_fnc_on, count ([_x, "wounds"] call rehearsal_fnc_inspect)]};
diag_log text ("truth " + toJSON _truth);
[alive (3 call test_fnc_unit), "player 3 is back"] call rehearsal_fnc_expect;
