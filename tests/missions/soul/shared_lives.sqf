// Players 0 to 2 share one life. Player 3 is in another group of their side.
#include "soul.inc.sqf"

private _fnc_phases = {[0, 1, 2] apply {[_x call test_fnc_unit] call FF_horror_fnc_getSoul getOrDefault ["phase", "alive"]}};
private _fnc_lives = {[0, 3] apply {[2, FF_horror_fnc_getLives, [_x call test_fnc_unit]] call rehearsal_fnc_on}};
private _isSide = FF_horror_config get "livesScope" == "side";
[3, {[player] joinSilent createGroup west}] call rehearsal_fnc_on;
private _group = group (0 call test_fnc_unit);
sleep 1;

// Both are bagged at once, and the second hears of the first only later.
[2, 3] call rehearsal_fnc_lag;
{
    [_x, {player setDamage 1}] call rehearsal_fnc_on;
    [_x, {["ace_placedInBodyBag", [player, objNull]] call CBA_fnc_localEvent}] call rehearsal_fnc_on;
} forEach [1, 2];
sleep 7;
[[call _fnc_phases, call _fnc_lives], [["alive", "alive", "gone"], [0, parseNumber !_isSide]], "the first death has the last life"] call test_fnc_expectEqual;

call test_fnc_kill;
[0, {player setDamage 1}] call rehearsal_fnc_on;
sleep 2;
[call test_fnc_heard apply {_x select 0}, ["outOfLives", "outOfLives", "outOfLives"], "a side with a living player is not lost"] call test_fnc_expectEqual;
[_group, 2] call FF_horror_fnc_addLives;
sleep 5;
[call _fnc_phases, ["gone", "wake", "alive"], "the longest dead get the new lives"] call test_fnc_expectEqual;

[1] call rehearsal_fnc_leave;
sleep 2;
[call FF_horror_fnc_getSouls apply {_x get "phase"}, ["wake"], "a player who quits frees their life"] call test_fnc_expectEqual;
[1] call rehearsal_fnc_rejoin;
sleep 3;
[call _fnc_phases, ["wake", "alive", "alive"], "without rememberDead they are alive again"] call test_fnc_expectEqual;
[[0 call test_fnc_unit] call FF_horror_fnc_getLives, 1, "and take no life that is reserved"] call test_fnc_expectEqual;

if (_isSide) exitWith {};
[[3 call test_fnc_unit, 4] call FF_horror_fnc_addLives, "the other group gets lives"] call rehearsal_fnc_expect;
sleep 1;
[2, {[player] joinSilent _this}, group (3 call test_fnc_unit)] call rehearsal_fnc_on;
sleep 1;
[[2, "Lives"] call test_fnc_told select -1, "Lives left: 5", "who joins it is told of them"] call test_fnc_expectEqual;
