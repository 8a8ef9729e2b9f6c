#include "cbrn.inc.sqf"
private _expect = {
    params ["_isSheltered", "_text"];
    SETTLE;
    [["isSheltered", "danger"] apply {_x call test_fnc_status}, [_isSheltered, [10, 0] select _isSheltered], _text] EQUAL;
};
["damageAmount", 0] call test_fnc_set;
10 call test_fnc_gas;
{player linkItem APR; player addBackpack TANK; [player] call FF_cbrn_fnc_cbrnUseItem} call test_fnc_here;
[false, "on foot"] call _expect;
{
    _x params ["_class", "_isEnclosed"];
    private _vehicle = createVehicle [_class, [1000, 1010, 0], [], 0, "CAN_COLLIDE"];
    [0, {player moveInAny _this; FF_cbrn_config set ["vehicleShelter", "all"]}, _vehicle] call rehearsal_fnc_on;
    [true, _class] call _expect;
    ["vehicleShelter", "Enclosed"] call test_fnc_set;
    [_isEnclosed, _class + ", where only enclosed seats count"] call _expect;
    {moveOut player} call test_fnc_here;
} forEach [["B_MRAP_01_F", true], ["B_Quadbike_01_F", false], ["B_HMG_01_F", false], ["Steerable_Parachute_F", false]];

private _pickup = createVehicle ["C_Offroad_01_F", [1000, 1020, 0], [], 0, "CAN_COLLIDE"];
[0, {player moveInDriver _this}, _pickup] call rehearsal_fnc_on;
[true, "in the cab"] call _expect;
[0, {moveOut player; player moveInCargo [_this, 4]}, _pickup] call rehearsal_fnc_on;
[false, "after a change to an open seat of the same vehicle"] call _expect;
{moveOut player} call test_fnc_here;

{player allowDamage false} call test_fnc_here;
[true, "with damage off"] call _expect;
private _minutes = call test_fnc_packMinutes;
sleep 5;
[call test_fnc_packMinutes, _minutes, "air does not drain in shelter"] EQUAL;
{player allowDamage true; removeGoggles player} call test_fnc_here;

[0, false] call rehearsal_fnc_zeus;
[true, "a Zeus player"] call _expect;
["zeusShelter", "interface"] call test_fnc_set;
[false, "outside the interface"] call _expect;
[0, true] call rehearsal_fnc_zeus;
[true, "in the interface"] call _expect;
[0, false] call rehearsal_fnc_zeus;

private _zombie = createGroup east createUnit ["O_Soldier_F", [1010, 1000, 0], [], 0, "CAN_COLLIDE"];
[0, {BIS_fnc_moduleRemoteControl_unit = _this; player remoteControl _this}, _zombie] call rehearsal_fnc_on;
[true, "remote-controlling"] call _expect;
sleep 10;
[call test_fnc_blurs, [], "no blur from the zombie's gas"] EQUAL;
_zombie setDamage 1;
SETTLE;
[[call test_fnc_blurs, "isRunning" call test_fnc_status], [[], true], "nor does its death count"] EQUAL;
