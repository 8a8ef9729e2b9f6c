// Nobody has a life. Bodies leave their groups, and players go back to the lobby.
#include "soul.inc.sqf"

private _fnc_lives = {[1 call test_fnc_unit] call FF_horror_fnc_getLives};
private _fnc_rejoin = {
    [1] call rehearsal_fnc_leave;
    sleep 2;
    [1] call rehearsal_fnc_rejoin;
    sleep 4;
};

private _group = group (1 call test_fnc_unit);
{player removeWeapon primaryWeapon player; player addWeapon "launch_NLAW_F"} call test_fnc_dead;
[0, {player setDamage 1}] call rehearsal_fnc_on;
call test_fnc_kill;
sleep 4;
[call test_fnc_heard apply {_x select 0}, ["outOfLives", "outOfLives", "allGone", "wiped"], "all is lost"] call test_fnc_expectEqual;
call _fnc_rejoin;
sleep 3;
[call test_fnc_heard, [], "which is no news after a rejoin"] call test_fnc_expectEqual;

[1 call test_fnc_unit] joinSilent createGroup civilian;
{[_x, 1] call FF_horror_fnc_addLives} forEach [west, _group];
sleep 3;
[[call test_fnc_phase, call _fnc_lives], ["wake", 2], "lives for a side or group reach a body that has left it"] call test_fnc_expectEqual;
"recover" call test_fnc_zeus;
private _unit = [2, "a given life"] call test_fnc_expectBack;
[[weapons _unit arrayIntersect ["launch_NLAW_F", "arifle_MX_F"]], [["launch_NLAW_F"]], "the gear is not that for a joining player"] call test_fnc_expectEqual;

// The stage gives each connection a new id, so the server is only told that this machine has left and joined.
private _machine = owner _unit;
call test_fnc_kill;
["", "", "", true, _machine] call FF_horror_fnc_dropSoul;
{[] call FF_horror_fnc_finishSoulRespawn} call test_fnc_dead;
sleep 2;
{[[], "FF_horror_fnc_noteJoin"] call FF_main_fnc_toServer} call test_fnc_dead;
sleep 3;
[call test_fnc_phase, "wake", "who joins a second time under one id is dead again"] call test_fnc_expectEqual;
