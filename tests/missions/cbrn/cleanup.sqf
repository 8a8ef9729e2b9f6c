#include "cbrn.inc.sqf"
private _look = {(["displays", "localObjects", "dutyFactors"] apply {_x call test_fnc_look}) + [call test_fnc_blurs, call test_fnc_borrowed]};
private _handlers = {("handlers" call test_fnc_look) get "perFrame"};
private _before = call _look;
private _running = call _handlers;
private _choke = {
    {player linkItem APR_EMPTY} call test_fnc_here;
    sleep 3;
    [call test_fnc_borrowed, [2, 0.5], "choking " + _this] EQUAL;
    [count call test_fnc_blurs, 1, "blurred " + _this] EQUAL;
};
[["damageAmount", 0], ["stressRiseTime", 1], ["visibleGas", true]] call test_fnc_configure;
["zones", [[["position", [0, 0]], ["radius", 1e5], ["innerRadius", 1e5]]]] call test_fnc_set;
"at first" call _choke;

{[] call FF_cbrn_fnc_cbrnStop; [] call FF_cbrn_fnc_cbrnStop} call test_fnc_here;
private _exposure = "Exposure" call test_fnc_variable;
SETTLE;
{[] call FF_cbrn_fnc_cbrnTick} call test_fnc_here;
SETTLE;
[call _look, _before, "a stop leaves nothing"] EQUAL;
[[call _handlers, "actions" call test_fnc_look, "CheckSupply" call test_fnc_use], [_running - 1, [], false], "no handler or action"] EQUAL;
["Exposure" call test_fnc_variable, _exposure, "and nothing ticks"] EQUAL;
{{[] call FF_cbrn_fnc_cbrnStart} forEach [1, 2, 3]} call test_fnc_here;
"after a restart" call _choke;
[call _handlers, _running, "one handler after three starts"] EQUAL;

private _car = createVehicle ["B_Quadbike_01_F", [1000, 1010, 0], [], 0, "CAN_COLLIDE"];
[0, {player moveInDriver _this}, _car] call rehearsal_fnc_on;
SETTLE;
_exposure = "Exposure" call test_fnc_variable;
sleep 4;
[call _look, _before, "shelter leaves nothing"] EQUAL;
[("Exposure" call test_fnc_variable) - _exposure, -1, 0.15, "exposure recovers in shelter"] NEAR;
[0 call test_fnc_unit, 10, "the getter ignores shelter"] call test_fnc_expectDanger;
{moveOut player} call test_fnc_here;
"after leaving it" call _choke;

{FF_horror_soulRunning = true} call test_fnc_here;
SETTLE;
[call _look, _before, "a soul sequence leaves nothing"] EQUAL;
{FF_horror_soulRunning = false} call test_fnc_here;
"after it" call _choke;

{player setDamage 1} call test_fnc_here;
sleep 0.2;
[call _look, _before, "death leaves nothing"] EQUAL;
0 call test_fnc_gas;
call test_fnc_respawn;
SETTLE;
[call _look, _before, "nor does the next life inherit it"] EQUAL;
[["Exposure", "BreathStress"] apply {_x call test_fnc_variable}, [0, 0], "exposure and stress"] EQUAL;

["zones", [[["position", [0, 0]], ["radius", 1e5], ["innerRadius", 1e5]]]] call test_fnc_set;
"in the next life" call _choke;
{
    player setVariable ["ace_movement_loadCoef", 0.7];
    player setUnitTrait ["loadCoef", 0.7];
    player addItem "FirstAidKit";
    FF_cbrn_config set ["tickInterval", 0.1];
} call test_fnc_here;
sleep 100;
[call test_fnc_borrowed select 0, 1.4, 0.001, "the penalty applies once to another's value"] NEAR;
{[] call FF_cbrn_fnc_cbrnStop} call test_fnc_here;
[call test_fnc_borrowed select 0, 0.7, "which is left behind"] EQUAL;
