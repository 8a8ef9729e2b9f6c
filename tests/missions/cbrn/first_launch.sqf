#include "cbrn.inc.sqf"
private _hoses = {{getObjectTextures backpackContainer player select [1, 2] apply {_x != ""}} call test_fnc_here};
private _filter = {("MaskMinutes" call test_fnc_variable) get toLower _this};

// The game's own CBRN specialist starts like this.
{player forceAddUniform SUIT; player addBackpack TANK; player linkItem APR; player call BIN_fnc_CBRNHoseInit} call test_fnc_here;
10 call test_fnc_gas;
sleep 3;
["air", 30, "a mask whose hoses are plugged in"] call test_fnc_expectProtection;
[[APR call _filter, {goggles player} call test_fnc_here, call _hoses], [15, APR_EMPTY, [true, false]], "has a full filter, and stays as it looks"] EQUAL;
["Exposure" call test_fnc_variable, 0, "and keeps the gas out"] EQUAL;
0 call test_fnc_gas;
"DisconnectAir" call test_fnc_use;
SETTLE;
["filter", 15, "it can be disconnected"] call test_fnc_expectProtection;
[[{goggles player} call test_fnc_here, call _hoses], [APR, [false, false]], "and then shows its filter"] EQUAL;
{
    [0, {player linkItem _this; [player] call FF_cbrn_fnc_cbrnUseItem}, _x] call rehearsal_fnc_on;
    SETTLE;
    [["mode" call test_fnc_status, call _hoses], ["air", [false, false]], "the game has no hose for " + _x] EQUAL;
} forEach ["G_AirPurifyingRespirator_02_sand_F", "kat_mask_M50"];

// The squad bar lies along the bottom, from the left.
private _bar = ("controls" call test_fnc_look select {"progress" in _x}) select 0 get "position";
[_bar select 0 > ({safeZoneX + safeZoneW * 0.75} call test_fnc_here), "the supply bar is on the right"] EXPECT;
[!("dummy" in toLower getText (configFile >> "CfgWeapons" >> "FF_Horror_Filter" >> "model")), "a filter has a model"] EXPECT;

private _station = createVehicle ["Land_HelipadEmpty_F", [1001, 1001, 0], [], 0, "CAN_COLLIDE"];
[_station] call FF_cbrn_fnc_cbrnAddStation;
SETTLE;
[0, {removeAllActions player; removeAllActions _this}, _station] call rehearsal_fnc_on;
sleep 3.5;
["CheckSupply" call test_fnc_use, "the player's actions are back after removeAllActions"] EXPECT;
[[0, _station, "FF_Horror_Refill"] call rehearsal_fnc_interact, "and a station's"] EXPECT;
SETTLE;

[["filterMinutes", 2], ["damageAmount", 0]] call test_fnc_configure;
{removeBackpack player; player linkItem APR; player linkItem "ChemicalDetector_01_watch_F"} call test_fnc_here;
5 call test_fnc_gas;
sleep 30;
["supplyLow" call test_fnc_events, [], "a short filter is not low while it is new"] EQUAL;
["controls" call test_fnc_look select {"Threat_Level_Source" in _x} apply {_x get "Threat_Level_Source"}, [5], "the detector"] EQUAL;
sleep 55;
["supplyLow" call test_fnc_events apply {_x select 2}, [40], "it is low with a third left"] EQUAL;

{removeGoggles player; removeUniform player; player setHitPointDamage ["HitHands", 0.2]} call test_fnc_here;
["damageAmount", 0.15] call test_fnc_set;
10 call test_fnc_gas;
sleep 45;
[call test_fnc_damage, 0.6, 0.001, "four wounds"] NEAR;
[{["HitLegs", "HitHands"] apply {player getHitPointDamage _x}} call test_fnc_here, [0, 0.2], "leave the limbs as they were"] EQUAL;
["AppliedLoadCoef" call test_fnc_variable, 2, "the load is applied"] EQUAL;
