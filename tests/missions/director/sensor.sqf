#include "director.inc.sqf"

{
    _x params ["_class", "_profile"];
    [[0, {[_this] call FFATM_fnc_zombieProfile}, _class] call rehearsal_fnc_on, _profile, _class] call test_fnc_expectEqual;
} forEach [
    ["Zombie_O_Crawler_Civ", ["crawler", 0.5, 10]], ["Zombie_G_Walker_NATO_P", ["walker", 1, 10]],
    ["ZOMBIE_B_SHAMBLER_AAF", ["shambler", 1, 10]], ["Zombie_O_RA_FIA", ["runner", 2, 20]],
    ["Zombie_O_RC_LDF", ["runner", 2, 20]], ["Zombie_O_RunnerAngry_CSAT", ["runner", 2, 20]],
    ["Zombie_O_RunnerCalm_CSAT", ["runner", 2, 20]], ["Zombie_O_Shooter_CSAT", ["shooter", 2, 20]],
    ["Zombie_Special_OPFOR_Leaper_2", ["leaper", 4, 30]], ["Zombie_Special_GREENFOR_Screamer", ["screamer", 4, 30]],
    ["Zombie_Special_BLUFOR_Boomer", ["boomer", 4, 30]], ["WBK_SpecialZombie_Corrupted_3", ["corrupted", 4, 30]],
    ["WBK_SpecialZombie_Smasher_Hellbeast_1", ["smasher", 10, 50]], ["WBK_Goliaph_3", ["goliath", 15, 50]],
    ["zombie_walker", ["walker", 1, 10]], ["zombie_runner", ["runner", 2, 20]], ["zombie_bolter", ["runner", 2, 20]],
    ["RyanZombieC_man_1slowOpfor", ["walker", 1, 10]], ["RyanZombieC_man_1", ["runner", 2, 20]],
    ["RyanZombieCrawler1Opfor", ["crawler", 0.5, 10]], ["RyanZombieSpider1", ["leaper", 4, 30]],
    ["RyanZombieboss1", ["smasher", 10, 50]], ["O_Soldier_F", ["unknown", 1, 10]], ["", ["unknown", 1, 10]],
    // From the mission's description.ext.
    ["Pack_Brute_01", ["brute", 7, 25]]
];

private _fnc_expectSensed = {
    params ["_raw", "_aware", "_danger", "_text"];
    sleep 6;
    [["raw", "aware"] apply {_x call test_fnc_reading}, [_raw, _aware], _text] call test_fnc_expectEqual;
    ["danger" call test_fnc_reading, _danger, 0.1, _text] call test_fnc_expectNear;
};
private _player = 0 call test_fnc_unit;
(1 call test_fnc_unit) setPos [5000, 5000, 0];

call test_fnc_afresh;
([1, "O_Soldier_F", 90] call test_fnc_enemies) params ["_converted"];
[1, WALKER, 125] call test_fnc_enemies;
[1, 1, 0.25, "a soldier counts as unknown, and nothing beyond 120 m counts"] call _fnc_expectSensed;
_converted setVariable ["WBK_AI_ISZombie", 1, true];
[[_converted] call FFATM_fnc_zombieProfile, ["walker", 1, 10], "a converted unit"] call test_fnc_expectEqual;
_converted setVariable ["WBK_AI_ZombieMoveSet", "WBK_Smasher_Idle", true];
[1, 1, 2.5, "its move set tells its kind"] call _fnc_expectSensed;
{group _converted forgetTarget _x} forEach allPlayers;
group _converted reveal [_player, 1.4];
[1, 0, 0, "knowsAbout under 1.5 is unaware"] call _fnc_expectSensed;

call test_fnc_afresh;
test_enemies = ["zombie_runner", "C_man_1"] apply {createAgent [_x, getPos _player vectorAdd [30, 0, 0], [], 0, "CAN_COLLIDE"]};
test_enemies pushBack (createGroup independent createUnit ["Zombie_G_Walker_Civ", getPos _player vectorAdd [30, 0, 0], [], 0, "CAN_COLLIDE"]);
[1, 1, 1.5, "a zombie with no group counts; other agents and sides do not"] call _fnc_expectSensed;
[["enemySides", [east, independent]]] call test_fnc_configure;
[2, 2, 2.25, "enemySides adds a side"] call _fnc_expectSensed;
[["zombieProfile", {if (_this select 1 select 0 == "runner") then {["beast", 4, 40]}}]] call test_fnc_configure;
[2, 2, 6.75, "the callback overrides one profile"] call _fnc_expectSensed;

call test_fnc_afresh;
[1, {
    test_group = createGroup east;
    test_group createUnit [WALKER, getPos _this vectorAdd [90, 0, 0], [], 0, "CAN_COLLIDE"];
    test_group reveal [_this, 4];
}, _player] call rehearsal_fnc_on;
[1, 1, 0.25, "another client's zombie is tested by that client"] call _fnc_expectSensed;
[1, {{deleteVehicle _x} forEach units test_group}] call rehearsal_fnc_on;

call test_fnc_afresh;
[40, WALKER, 50, false] call test_fnc_enemies;
sleep 12;
[("aware" call test_fnc_reading) in [24, 32], "8 rays a scan, remembered for 6 s, find 24 or 32 of 40"] call rehearsal_fnc_expect;
[["sightMemory", 60]] call test_fnc_configure;
sleep 10;
["aware" call test_fnc_reading, 40, "each has its turn"] call test_fnc_expectEqual;
