#include "zeus.inc.sqf"

private _fnc_soul = {private _soul = [_this] call FF_horror_fnc_getSoul; ["phase", "shielded"] apply {_soul getOrDefault [_x, "none"]}};

[0, "Soul tools"] call test_fnc_place;
[[0, "dialog"] LOOK, [], "no dialog opens while all live"] EQUAL;
[0, "Nobody is dead"] call test_fnc_expectTold;

private _other = call rehearsal_fnc_join;
sleep 2;
private _first = 2 call test_fnc_unit;
private _second = _other call test_fnc_unit;
[2, {player setDamage 1}] ON;
sleep 10;
[_other, {player setDamage 1}] ON;
sleep 5.5;

{
    [_x, "Soul tools"] call test_fnc_place;
} forEach [0, 1];
private _listed = [0, "Player"] call test_fnc_choices;
[count _listed, 3, "two dead players, and all"] EQUAL;
[_listed select 0 find "<t size='9'>%1 Юрий: wake, no shield, waiting 0:1", 0, "the longest wait comes first, with a plain name: " + (_listed select 0)] EQUAL;
[_listed select 1 regexMatch ".*: wake, no shield, waiting 0:0[56]", "each has its own waiting time: " + (_listed select 1)] EXPECT;
[([1, "Player"] call test_fnc_choices) apply {_x select [0, count _x - 1]}, _listed apply {_x select [0, count _x - 1]}, "both curators see the same list"] EQUAL;
1 call test_fnc_cancel;
["Souls 2 | Longest wait 0:1" in (1 call test_fnc_footer), "the footer counts the souls"] EXPECT;

[0, [["Action", "shield"]]] call test_fnc_confirm;
[[_first, _second] apply {_x call _fnc_soul}, [["wake", true], ["wake", false]], "one player gets a shield"] EQUAL;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Soul tools", _second] call test_fnc_place;
[[_joiner, ["Player"]] call test_fnc_shown, [_second], "the body under the module is selected"] EQUAL;
["wake, shielded" in (([_joiner, "Player"] call test_fnc_choices) select 0), "a late joiner sees the shield"] EXPECT;
[_joiner, [["Player", "all"], ["Action", "skip"]]] call test_fnc_confirm;
[[_first, _second] apply {_x call _fnc_soul select 0}, ["rise", "rise"], "all skip ahead"] EQUAL;
[_joiner, "Sent to 2"] call test_fnc_expectTold;

[0, "Soul tools", _first] call test_fnc_place;
[[1, "FF_Horror_Souls", _first] call rehearsal_fnc_contextMenu, "the context menu has the tool too"] EXPECT;
sleep 0.5;
[1, [["Action", "recover"]]] call test_fnc_confirm;
[5, {alive (2 call test_fnc_unit)}, "one player is recovered"] call test_fnc_expectWithin;
[!alive (_other call test_fnc_unit), "and the other is not"] EXPECT;
sleep 2;
[0, [["Action", "recover"]]] call test_fnc_confirm;
[0, "is still dead"] call test_fnc_expectTold;

[0, "Soul tools", [["Player", "all"], ["Action", "respawn"]]] call test_fnc_use;
[10, {alive (_other call test_fnc_unit)}, "the other respawns"] call test_fnc_expectWithin;
