// The night preset. Player 2 is a friend in another group, and player 3 an enemy.
#include "soul.inc.sqf"
#define RIGHT_ARROW 205

[0, [902, 900, 0]] call test_fnc_move;
[2, {[player] joinSilent createGroup west; player setPosATL [1002, 1300, 0]}] call rehearsal_fnc_on;
[3, {[player] joinSilent createGroup east}] call rehearsal_fnc_on;
sleep 1;
private _fnc_watched = {private _view = "view" call test_fnc_inspect; [_view get "object", _view get "kind"] select (_view get "kind" == "camera")};
([0, 2] apply {_x call test_fnc_unit}) params ["_near", "_far"];

call test_fnc_kill;
[["applies a soul shield", "nearest friend is 141 m", "you can wake in 0"], "the soul knows what it waits for"] call test_fnc_expectText;
[call _fnc_watched, "camera", "it sees its body first"] call test_fnc_expectEqual;
sleep 4;
[[0, 1, 2, 3] apply {[_x, "fallen"] call test_fnc_told}, [["Player 1 has fallen, 141 m to the north-east."], [], [], []], "its group is told once"] call test_fnc_expectEqual;
[["wake in 03:5", "watching Player 0"], "the time runs"] call test_fnc_expectText;

private _seen = [call _fnc_watched];
for "_press" from 1 to 3 do {
    [1, RIGHT_ARROW] call rehearsal_fnc_press;
    sleep 1;
    _seen pushBack call _fnc_watched;
};
[_seen, [_near, _far, "camera", _near], "the arrows go through the friends and the body, and never to the enemy"] call test_fnc_expectEqual;
[0, {[player] joinSilent createGroup east}] call rehearsal_fnc_on;
sleep 1;
[call _fnc_watched, _far, "a friend who changes sides is no longer shown"] call test_fnc_expectEqual;
"shield" call test_fnc_zeus;
sleep 1;
[call _fnc_watched, "camera", "the shield calls the soul back"] call test_fnc_expectEqual;

// The altar is 100 m away, so the leash is 250 m long.
[[1102, 1000, 10]] call FF_horror_fnc_addAltar;
{"skip" call test_fnc_zeus; [_x, 2] call test_fnc_expectPhase} forEach ["rise", "seek"];
sleep 2;
{
    _x params ["_place", "_distance"];
    _place call test_fnc_fly;
    sleep 2;
    [("view" call test_fnc_inspect get "position") distance [1102, 1000, 0], _distance, 0.5, "the leash"] call test_fnc_expectNear;
} forEach [[[902, 1000, 0], 200], [[1102, 4000, 50], 250], [[1102, 4000, 50], 250]];
"recover" call test_fnc_zeus;
[2, "after watching"] call test_fnc_expectBack;

{[_x, {[player] joinSilent _this}, group _far] call rehearsal_fnc_on} forEach [0, 1, 3];
private _last = call rehearsal_fnc_join;
[_last, {[player] joinSilent _this}, group _far] call rehearsal_fnc_on;
sleep 1;
isNil {{[_x, {player setDamage 1}] call rehearsal_fnc_on} forEach [0, 1, 3, _last]};
sleep 1;
private _lines = [2, "fallen"] call test_fnc_told;
[[count _lines, "so have 3 others" in (_lines select 0)], [1, true], "many deaths at once make one line"] call test_fnc_expectEqual;
