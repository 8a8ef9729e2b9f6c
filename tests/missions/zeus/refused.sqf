#include "zeus.inc.sqf"

{FF_cbrn_config = [["recoveryRate", 0], ["damageThreshold", 1000]]} remoteExecCall ["call", 0, true];
private _living = call rehearsal_fnc_join;
10 call test_fnc_gas;
[[["fogTransition", 30]]] call FF_cbrn_fnc_cbrnSetFog;
call FFATM_fnc_start;
sleep 4;
0 call test_fnc_gas;
private _body = 2 call test_fnc_unit;
[2, {player setDamage 1}] ON;
sleep 2;

private _fnc_world = {[
    [] call FF_cbrn_fnc_cbrnGetZones, [] call FF_cbrn_fnc_cbrnGetConfig, FFATM_state get "source", count units east,
    ([_body] call FF_horror_fnc_getSoul) get "shielded", [_living, {player getVariable "FF_horror_cbrnExposure"}] ON
]};
private _before = call _fnc_world;
[_before select 5 > 0, "there is something to decontaminate"] EXPECT;

// The curator loses the module while each dialog is open.
private _unit = 1 call test_fnc_unit;
private _logic = getAssignedCuratorLogic _unit;
{
    _x params ["_module", "_pairs"];
    _unit assignCurator _logic;
    [1, _module] call test_fnc_place;
    unassignCurator _logic;
    private _told = count ([1, "messages"] LOOK);
    [1, _pairs] call test_fnc_confirm;
    [count ([1, "messages"] LOOK) > _told, _module + " is answered"] EXPECT;
    [1, "a curator may"] call test_fnc_expectTold;
    [call _fnc_world, _before, _module + " is refused"] EQUAL;
} forEach [
    ["Soul tools", []],
    ["Atmosphere", [["Mode", "horde"]]],
    ["Horde", []],
    ["Gas zone: add", []],
    ["Gas zone: resize", [["Radius", 5]]],
    ["Gas zone: attach or move", []],
    ["Gas zone: delete", []],
    ["Fog layer", [["Fog is gas", true]]],
    ["Fog layer", [["Back to the mission's", true]]],
    ["Decontaminate and refill", []]
];

{[1, _x] call test_fnc_place} forEach ["Soul tools", "Player status"];
sleep 4;
[[[1, "dialog"] LOOK, 1 call test_fnc_table], [[], []], "neither list is sent"] EQUAL;
["Threat" in (1 call test_fnc_footer), false, "nor the director's numbers"] EQUAL;

_unit assignCurator _logic;
[_living, {
    ["deleteZone", "gas"] call FF_zeus_fnc_request;
    ["deleteZone", "gas"] remoteExecCall ["FF_zeus_fnc_serve", 2];
    ["deleteZone", "gas"] remoteExecCall ["FF_zeus_fnc_request", 0];
    ["mood", "combat", 60] remoteExecCall ["FFATM_fnc_zeusRequest", 0];
    [player] remoteExecCall ["FFATM_fnc_spawnHorde", 0];
    ["all", "shield"] remoteExecCall ["FF_horror_fnc_zeusSoulCommand", 0];
    ["STR_FF_Zeus_fogSet"] remoteExecCall ["FF_zeus_fnc_onReply", 0];
}] ON;
SETTLE;
[call _fnc_world, _before, "a player cannot go through the server's or a curator's machine"] EQUAL;
[([0, "messages"] LOOK) findIf {"fog layer" in _x}, -1, "nor answer for the server"] EQUAL;
[FF_main_warnings findIf {"Zeus tools: refused" in _x} >= 0, "the server logs the refusal"] EXPECT;
