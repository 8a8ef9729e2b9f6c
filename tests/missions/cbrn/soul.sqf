// Through the soul sequence and its own restoring of the loadout.
#include "cbrn.inc.sqf"
["damageAmount", 0] call test_fnc_set;
{
    player addBackpack TANK;
    backpackContainer player setVariable ["FF_horror_cbrnMinutes", 7, true];
} call test_fnc_here;
10 call test_fnc_gas;
sleep 22;
[call test_fnc_blurs, [2], "full blur"] EQUAL;

private _body = 0 call test_fnc_unit;
{player setDamage 1} call test_fnc_here;
SETTLE;
[{[FF_horror_soulRunning, localNamespace getVariable "FF_cbrn" get "blur"]} call test_fnc_here, [true, -1], "the soul has no gas blur"] EQUAL;
0 call test_fnc_gas;
[_body, "recover"] call FF_horror_fnc_zeusSoulCommand;
call test_fnc_respawn;
[15, {"isRunning" call test_fnc_status}, "CBRN goes on"] call test_fnc_expectWithin;
SETTLE;
[call test_fnc_packMinutes, 7, "the tank"] EQUAL;
[call test_fnc_borrowed, [1, 1], "load and radio range"] EQUAL;
