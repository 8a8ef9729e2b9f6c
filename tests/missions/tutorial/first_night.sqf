// The mission of docs/first-mission.md, which has no script of its own.
#include "helpers.inc.sqf"
#define SHIELD "FF_Horror_SoulShield"
#define SPACE 57
private _shields = {{_x == SHIELD} count items (_this call test_fnc_unit)};
private _phase = {[0, {FF_horror_soulState get "phase"}] call rehearsal_fnc_on};
private _move = {[_this select 0, {player setPosATL _this}, _this select 1] call rehearsal_fnc_on};

[5, {[0, 1] apply {_x call _shields} isEqualTo [2, 2]}, "each player has soul shields"] call test_fnc_expectWithin;
private _crates = nearestObjects [0 call test_fnc_unit, ["ReammoBox_F"], 30];
[count _crates, 1, "crates near the start"] call test_fnc_expectEqual;
[[0, {[FF_horror_fnc_getConfig, FF_cbrn_fnc_cbrnGetConfig, FFATM_fnc_getConfig] apply {[] call _x get "preset"}}] call rehearsal_fnc_on, ["night", "night", "night"], "the presets"] call test_fnc_expectEqual;
[FFATM_state get "isRunning", "the director runs"] call rehearsal_fnc_expect;

[0, getPosATL (_crates select 0) vectorAdd [1, 0, 0]] call _move;
sleep 1;
[[0, _crates select 0, "FF_Horror_TakeKit"] call rehearsal_fnc_interact, "the crate offers gear"] call rehearsal_fnc_expect;
sleep 8;
[0, [1000, 1100, 0]] call _move;
sleep 15;
private _status = [0, {[] call FF_cbrn_fnc_cbrnGetStatus}] call rehearsal_fnc_on;
[[_status get "danger" > 9, _status get "mode", _status get "suit", _status get "exposure"], [true, "filter", true, 0], "the gear keeps the gas out"] call test_fnc_expectEqual;

[0, [1000, 1020, 0]] call _move;
private _body = 0 call test_fnc_unit;
[0, {player setDamage 1}] call rehearsal_fnc_on;
[1, [1001, 1020, 0]] call _move;
sleep 2;
[1, _body, "FF_Horror_ApplyShield"] call rehearsal_fnc_interact;
[10, {"FF_Horror_SoulShield_Empty" in (items _body + items (1 call test_fnc_unit))}, "a friend shields the body"] call test_fnc_expectWithin;
[25, {[0, SPACE] call rehearsal_fnc_press; sleep 0.15; call _phase == "seek"}, "the soul wakes"] call test_fnc_expectWithin;
sleep 1;
[0, [940, 1000, 1]] call rehearsal_fnc_fly;
[20, {call _phase == "done"}, "and comes back"] call test_fnc_expectWithin;
sleep 3;
[(0 call test_fnc_unit) distance2D [940, 1000] < 15, "at the altar"] call rehearsal_fnc_expect;
[(0 call _shields) + (1 call _shields), 3, "one shield is spent, and a new life brings none"] call test_fnc_expectEqual;
[FF_main_warnings, [], "the server's warnings"] call test_fnc_expectEqual;
