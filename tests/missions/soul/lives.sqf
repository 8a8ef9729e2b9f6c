// Each player has one life. Player 2 becomes a curator.
#include "soul.inc.sqf"

private _fnc_lives = {
    private _unit = _this call test_fnc_unit;
    private _answers = [[_unit] call FF_horror_fnc_getLives] + ([0, 1] apply {[_x, FF_horror_fnc_getLives, [_unit]] call rehearsal_fnc_on});
    _answers arrayIntersect _answers
};
[[1 call _fnc_lives, [1, "Lives"] call test_fnc_told], [[1], ["Lives left: 1"]], "one life at the start"] call test_fnc_expectEqual;

// The early unit dies too, which is no return.
call test_fnc_kill;
{setPlayerRespawnTime 0} call test_fnc_dead;
sleep 1;
call test_fnc_kill;
[[call test_fnc_phase, 1 call _fnc_lives], ["wake", [1]], "a life is not spent before the return"] call test_fnc_expectEqual;
[["Lives left: 1"], "the soul sees its lives"] call test_fnc_expectText;
"respawn" call test_fnc_zeus;
[3, "the first life"] call test_fnc_expectBack;
[[1 call _fnc_lives, 0 call _fnc_lives], [[0], [1]], "it is spent, and only that player's"] call test_fnc_expectEqual;
[[[1, "Lives"] call test_fnc_told select -1, call test_fnc_heard], ["Lives left: 0", []], "the player is told"] call test_fnc_expectEqual;

0 call test_fnc_give;
private _body = call test_fnc_kill;
[[call test_fnc_phase, [_body] call FF_horror_fnc_getSoul get "phase"], ["gone", "gone"], "no life is left"] call test_fnc_expectEqual;
[call test_fnc_heard, [["outOfLives", [_body]]], "the mission is told"] call test_fnc_expectEqual;
[["no life left", "nearest friend is 2 m"], "and the player"] call test_fnc_expectText;
[("view" call test_fnc_inspect get "object") in ([0, 2] apply {_x call test_fnc_unit}), "they watch a friend"] call rehearsal_fnc_expect;
[!([0, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact), "no shield is on offer"] call rehearsal_fnc_expect;
[0, _body] call test_fnc_ask;
"skip" call test_fnc_zeus;
call rehearsal_fnc_saveLoad;
sleep 3;
[[call test_fnc_phase, 0 call test_fnc_outcomes], ["gone", ["noSoul"]], "neither a shield, a skip nor a lost session helps"] call test_fnc_expectEqual;

{
    _x params ["_arguments", "_warning"];
    [_arguments call FF_horror_fnc_addLives, false, format ["%1 is refused", _arguments]] call test_fnc_expectEqual;
    [FF_main_warnings findIf {_warning in _x} >= 0, _warning] call rehearsal_fnc_expect;
} forEach [
    [[_body, 1.5], "whole number from -100000 to 100000, and is 1.5"], [[_body, "1"], "and is ""1"""], [[_body], "nothing"],
    [["west", 1], "a unit, a group or a side, and is ""west"""], [[objNull, 1], "a side, and is <NULL"], [[east, 1], "EAST has no player"]
];
[2, {[_this, 1] call FF_horror_fnc_addLives; [_this, 1] remoteExecCall ["FF_horror_fnc_addLives", 2]}, _body] call rehearsal_fnc_on;
sleep 2;
[[call test_fnc_phase, count ([2, "not a curator"] call test_fnc_told)], ["gone", 1], "only a curator gives lives"] call test_fnc_expectEqual;

[2, false] call rehearsal_fnc_zeus;
sleep 0.5;
[2, {[_this, 1] call FF_horror_fnc_addLives}, _body] call rehearsal_fnc_on;
["wake", 3] call test_fnc_expectPhase;
[_body, -5] call FF_horror_fnc_addLives;
[west, -1] call FF_horror_fnc_addLives;
sleep 1;
[[0, 1, 2] apply {_x call _fnc_lives}, [[0], [1], [0]], "taking stops at zero, and spares a reserved life"] call test_fnc_expectEqual;
[[0, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact, "the body awaits a shield again"] call rehearsal_fnc_expect;
"recover" call test_fnc_zeus;
[2, "a given life"] call test_fnc_expectBack;

// A curator with no life left, whose body is bagged.
[1, true] call rehearsal_fnc_zeus;
_body = call test_fnc_kill;
["ace_placedInBodyBag", [_body, objNull]] call CBA_fnc_globalEvent;
sleep 3;
[[call test_fnc_phase, "view" call test_fnc_inspect get "kind"], ["gone", "curator"], "a curator who is gone keeps Zeus"] call test_fnc_expectEqual;
[1, false] call rehearsal_fnc_zeus;
[1, 21] call rehearsal_fnc_press;
sleep 0.5;
["view" call test_fnc_inspect get "kind", "curator", "and opens it with its key"] call test_fnc_expectEqual;
[1, false] call rehearsal_fnc_zeus;
{[player] call FF_horror_fnc_zeusSoulEmergency} call test_fnc_dead;
[2, "Zeus's recovery"] call test_fnc_expectBack;
[1 call _fnc_lives, [0], "it makes no debt"] call test_fnc_expectEqual;
