#include "cbrn.inc.sqf"
private _arsenal = {{player setUnitLoadout getUnitLoadout player} call test_fnc_here};
{
    player linkItem APR;
    player addBackpack TANK;
    backpackContainer player setVariable ["FF_horror_cbrnMinutes", 7, true];
    player setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray [[APR, 4]]];
} call test_fnc_here;
SETTLE;
call _arsenal;
SETTLE;
[call test_fnc_packMinutes, 7, "after an arsenal"] EQUAL;
{removeBackpack player; player addBackpack "B_Kitbag_rgr"; sleep 2; removeBackpack player; player addBackpack TANK} call test_fnc_here;
SETTLE;
[call test_fnc_packMinutes, 7, "after trying another pack on"] EQUAL;

{test_loadout = getUnitLoadout player; player setVariable ["FF_horror_cbrnExposure", 9]; player setDamage 1} call test_fnc_here;
call test_fnc_respawn;
SETTLE;
["Exposure" call test_fnc_variable, 0, "exposure after a respawn"] EQUAL;
{player setUnitLoadout test_loadout} call test_fnc_here;
SETTLE;
[call test_fnc_packMinutes, 7, "after a respawn"] EQUAL;
["filter", 4, "the filter after a respawn"] call test_fnc_expectProtection;

{[player] call FF_cbrn_fnc_cbrnUseItem} call test_fnc_here;
SETTLE;
call _arsenal;
sleep 10;
["air", 6.8, "the connection outlasts an arsenal"] call test_fnc_expectProtection;

[[0 call test_fnc_unit, 1 call test_fnc_unit] call rehearsal_fnc_handBackpack, "the pack is handed over"] EXPECT;
SETTLE;
["filter", 4, "which leaves its giver disconnected"] call test_fnc_expectProtection;
[1, {player linkItem APR; [player] call FF_cbrn_fnc_cbrnUseItem}] call rehearsal_fnc_on;
SETTLE;
[[1, {([] call FF_cbrn_fnc_cbrnGetStatus) get "minutes"}] call rehearsal_fnc_on, 6.8, 0.1, "its next wearer has what was left"] NEAR;
{player addBackpack TANK; [player] call FF_cbrn_fnc_cbrnUseItem} call test_fnc_here;
["air", 30, "another pack is full"] call test_fnc_expectProtection;
