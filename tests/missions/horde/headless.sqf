#include "horde.inc.sqf"

private _fnc_spawn = {[HOME, "default", _this / 1.5] call test_fnc_spawn};
private _fnc_owners = {
    private _owners = _this apply {owner _x};
    _owners arrayIntersect _owners
};
private _first = owner headless0;
private _second = owner headless1;

[["hordeSightRange", 40], ["maxHordeUnits", 30]] call test_fnc_configure;
[3 call _fnc_spawn call _fnc_owners, [2], "by default the server makes a horde"] EQUAL;
["all"] call FFATM_fnc_removeHorde;

[["hordeOwner", "headless"]] call test_fnc_configure;
["headless0", 10] call rehearsal_fnc_repeat;
private _hordes = [12, 6, 3] apply {_x call _fnc_spawn};
[_hordes apply {_x call _fnc_owners}, [[_first], [_second], [_second]], "the least busy one makes each"] EQUAL;
[count units east, 21, "messages that come twice make no more units"] EQUAL;

(_hordes select 0 select 0) setDamage 1;
["headless0"] call rehearsal_fnc_leave;
sleep 2;
[[count units east, count allDeadMen, count groups east], [9, 0, 2], "its hordes leave with it"] EQUAL;
[count (21 call _fnc_spawn), 21, "and no longer count against the cap"] EQUAL;
["all"] call FFATM_fnc_removeHorde;

// A client cannot hand the server units to delete.
private _guard = createGroup west createUnit ["B_Soldier_F", HOME, [], 0, "NONE"];
[0, {[[999, 0, grpNull, [_this]], "FFATM_fnc_onUnitsCreated"] call FF_main_fnc_toServer}, _guard] ON;
sleep 1;
[alive _guard, "a player's word about units is ignored"] EXPECT;

["headless1", 12] call rehearsal_fnc_stall;
[6 call _fnc_spawn call _fnc_owners, [2], "the server stands in for one that hangs"] EQUAL;
sleep 12;
[[count units east, count groups east], [6, 1], "and what that makes too late is deleted"] EQUAL;
["all"] call FFATM_fnc_removeHorde;
sleep 60;

test_hordes = [];
[HOME, "default", 20] call FFATM_fnc_spawnHorde;
[10, {count units east > 6}, "it is given work again"] WITHIN;
[(units east) call _fnc_owners, [_second], "after a minute"] EQUAL;
["headless1"] call rehearsal_fnc_leave;
[10, {test_hordes isNotEqualTo []}, "a horde whose maker leaves halfway still comes"] WITHIN;
[[count units east, (units east) call _fnc_owners, count groups east], [30, [2], 1], "whole, and once"] EQUAL;
