#include "munitions.inc.sqf"

private _mark = [1000, 1030, 0];

[0, "SmokeShellYellow", _mark] call test_fnc_throw;
[0, "SmokeShell", _mark] call test_fnc_throw;
sleep 4;
[count call test_fnc_zones, 0, "the smoke that the grenades inherit from is harmless"] EQUAL;

// Both players and the server hear of each throw.
[1, GRENADE, _mark] call test_fnc_throw;
sleep 8;
[_mark vectorAdd [0, 0, 11], 10, "the other player finds the gas"] call test_fnc_expectDanger;
[_mark vectorAdd [0, 0, 100], 0, "a helicopter above it does not"] call test_fnc_expectDanger;
private _zone = [_mark, "a player's grenade"] call test_fnc_expectCloud;
[["agent", "radius", "duration"] apply {_zone get _x}, ["toxic", 12, 60], "it is a minute of toxic gas"] EQUAL;

[0, "FF_Horror_TearGrenade", _mark] call test_fnc_throw;
sleep 4;
[([_mark, "a tear grenade"] call test_fnc_expectCloud) get "agent", "tear", "it holds tear gas"] EQUAL;

if (test_hasAce) then {
    [0, GRENADE, _mark, true] call test_fnc_throw;
    sleep 5;
    [_mark, "ACE's advanced throwing"] call test_fnc_expectCloud;

    // ACE names the grenade that is still in the hand.
    [0, {
        test_hold = player addEventHandler ["Fired", {
            player setVariable ["ace_advanced_throwing_activeThrowable", _this select 6];
        }];
    }] ON;
    [0, GRENADE, _mark] call test_fnc_throw;
    sleep 4;
    [count call test_fnc_zones, 0, "a grenade that is held back makes no cloud yet"] EQUAL;
    [0, {
        player removeEventHandler ["Fired", test_hold];
        player setVariable ["ace_advanced_throwing_activeThrowable", objNull];
    }] ON;
    sleep 1;
    [_mark, "letting it go"] call test_fnc_expectCloud;
};

[1, 6] call rehearsal_fnc_repeat;
[1, GRENADE, _mark] call test_fnc_throw;
sleep 5;
[_mark, "a throw that is reported twice"] call test_fnc_expectCloud;

private _group = createGroup east;
private _soldier = _group createUnit ["O_Soldier_F", [1020, 1020, 0], [], 0, "CAN_COLLIDE"];
[_soldier, GRENADE, _mark] call test_fnc_throw;
sleep 4;
[_mark, "the server's AI"] call test_fnc_expectCloud;

private _headless = entities "HeadlessClient_F" select 0;
_group setGroupOwner owner _headless;
sleep 1;
[_soldier, GRENADE, _mark] call test_fnc_throw;
sleep 1;
deleteVehicle _soldier;
sleep 4;
[_mark, "a headless client's AI, deleted after the throw,"] call test_fnc_expectCloud;

// The server's setting counts, whatever a client's says.
FF_cbrn_config = createHashMapFromArray [["gasAmmo", [
    ["smokeshellRED", [["radius", 25], ["agent", "Nerve"], ["duration", 3]]]
]]];
[1, {FF_cbrn_config = [["gasAmmo", [["SmokeShellRed", [["radius", 900]]]]]]}] ON;
sleep 2;
[1, "SmokeShellRed", _mark] call test_fnc_throw;
[5, {count call test_fnc_zones == 1}, "a mission's own class makes a cloud"] call test_fnc_expectWithin;
[values call test_fnc_zones apply {[_x get "radius", _x get "agent"]}, [[25, "nerve"]], "of the server's size"] EQUAL;
[5, {count call test_fnc_zones == 0}, "it ends by itself"] call test_fnc_expectWithin;

private _joiner = call rehearsal_fnc_join;
sleep 1;
[_joiner, "SmokeShellRed", _mark] call test_fnc_throw;
[5, {count call test_fnc_zones == 1}, "a late joiner knows the class too"] call test_fnc_expectWithin;
[FF_main_warnings, [], "nothing was warned of"] EQUAL;

call test_fnc_clear;
[0, {player addEventHandler ["Fired", {deleteVehicle param [6]}]}] ON;
[0, GRENADE, _mark] call test_fnc_throw;
sleep 5;
[count call test_fnc_zones, 0, "clouds of a grenade that a base's script deletes"] EQUAL;
