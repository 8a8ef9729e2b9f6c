// The player's own settings, and the waits that end by themselves.
#include "soul.inc.sqf"

private _fnc_start = {
    _this call test_fnc_configure;
    call test_fnc_kill;
    "shield" call test_fnc_zeus;
};
private _fnc_finish = {
    "recover" call test_fnc_zeus;
    [2, _this] call test_fnc_expectBack;
};

// 4 presses of 5 against a decay of 4 fill 100 in 6.25 s.
[["wakeMode", "Hold"], ["wakeKey", 18], ["stillCamera", true], ["dimFlash", true]] call _fnc_start;
private _place = "view" call test_fnc_inspect get "position";
[[1, SPACE] call rehearsal_fnc_press, false, "other keys are not swallowed"] call test_fnc_expectEqual;
[[1, 18] call rehearsal_fnc_keyDown, true, "the wake key is"] call test_fnc_expectEqual;
[["rise", 8] call test_fnc_expectPhase, 6.5, 0.6, "holding"] call test_fnc_expectNear;
[1, 18] call rehearsal_fnc_keyUp;
["view" call test_fnc_inspect get "position", _place, "a still camera"] call test_fnc_expectEqual;
["seek", 4] call test_fnc_expectPhase;
["layers" call test_fnc_inspect apply {_x get "effect"}, ["BLACK IN"], "a dim flash"] call test_fnc_expectEqual;
"holding" call _fnc_finish;

[] call _fnc_start;
[1, SPACE] call rehearsal_fnc_keyDown;
sleep 12;
["progress" call test_fnc_state, 0, "a held key is one press"] call test_fnc_expectEqual;
[1, SPACE] call rehearsal_fnc_keyUp;
[["rise", 18] call test_fnc_expectPhase, 16.5, 0.8, "automatic after 10 s with no key"] call test_fnc_expectNear;
"no keys" call _fnc_finish;

{["FF Horror", "FF_horror_wake", "Wake", {false}, {false}, [19, [false, false, false]]] call CBA_fnc_addKeybind} call test_fnc_dead;
[] call _fnc_start;
[[SPACE, 19] apply {[1, _x] call rehearsal_fnc_press}, [false, true], "a bound key replaces Space"] call test_fnc_expectEqual;
"a bound key" call _fnc_finish;

[["wakeMode", "automatic"], ["unshieldedTimeout", 5], ["keepLoadout", false]] call test_fnc_configure;
{player addWeapon "launch_NLAW_F"} call test_fnc_dead;
private _body = call test_fnc_kill;
[[6, {"shielded" call test_fnc_state}, "unshieldedTimeout"] call test_fnc_expectWithin, 4.2, 0.5, "after 5 s"] call test_fnc_expectNear;
["rise", 7] call test_fnc_expectPhase;
"automatic" call _fnc_finish;
[[isNull _body, weapons (1 call test_fnc_unit)], [false, ["arifle_MX_F"]], "without keepLoadout the gear stays with the body"] call test_fnc_expectEqual;

[] call test_fnc_configure;
call test_fnc_kill;
sleep 35;
["shielded" call test_fnc_state, false, "with a living friend, the wait goes on"] call test_fnc_expectEqual;
[0, {player setDamage 1}] call rehearsal_fnc_on;
sleep 1;
// A unit that came early is no living friend.
[0, {setPlayerRespawnTime 0}] call rehearsal_fnc_on;
[[32, {"shielded" call test_fnc_state}, "a wipe"] call test_fnc_expectWithin, 29.6, 0.9, "after 30 s"] call test_fnc_expectNear;
["all", "recover"] call FF_horror_fnc_zeusSoulCommand;
[2, "a wipe"] call test_fnc_expectBack;
[[0, {[alive player, isObjectHidden player, FF_horror_soulRunning]}] call rehearsal_fnc_on, [true, false, false], "the other player, who may be the host"] call test_fnc_expectEqual;
