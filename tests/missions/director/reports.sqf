#include "director.inc.sqf"

call test_fnc_afresh;
sleep 5;
private _reasons = ["stale", "dead", "wrongSender", "wrongSide", "malformed", "tooFrequent"];
private _fnc_counts = {_reasons apply {("rejected" call test_fnc_reading) get _x}};
[call _fnc_counts, [0, 0, 0, 0, 0, 0], "honest reports are all taken"] call test_fnc_expectEqual;
["reporters" call test_fnc_reading, 2, "from both players"] call test_fnc_expectEqual;

// The code makes a list of reports on player 1's machine.
private _fnc_send = {
    [1, {{[_x, "FFATM_fnc_report"] call FF_main_fnc_toServer} forEach ([serverTime, [20, 20, 50, 0, 0]] call _this)}, _this] call rehearsal_fnc_on;
    sleep 1.5;
};
{[[player, (_this select 0) - 9, _this select 1], [player, (_this select 0) + 1000, _this select 1]]} call _fnc_send;
{[[(allPlayers - [player]) select 0] + _this, [objNull] + _this]} call _fnc_send;
{[
    [], [player], [player, "now", _this select 1], [player, _this select 0, [1, 2]], [player, _this select 0, [1, 1, "a", 0, 0]],
    [player, _this select 0, [1, 5, 50, 0, 0]], [player, _this select 0, [5, 5, -1, 0, 0]], [player, _this select 0, [1e9, 1e9, 50, 0, 0]]
]} call _fnc_send;
[call _fnc_counts, [2, 0, 2, 0, 8, 0], "stale, wrong sender and malformed"] call test_fnc_expectEqual;

private _group = group (1 call test_fnc_unit);
[1, {[player] joinSilent createGroup civilian}] call rehearsal_fnc_on;
sleep 3;
private _before = call _fnc_counts select 3;
{[[player] + _this]} call _fnc_send;
[call _fnc_counts select 3, _before + 1, "wrong side"] call test_fnc_expectEqual;
[1, {[player] joinSilent createGroup west}] call rehearsal_fnc_on;
[test_peak, 0, "no rejected report raised the threat"] call test_fnc_expectEqual;

{private _all = []; _all resize [50, [player, _this select 0, [0, 0, 0, 0, 0]]]; _all} call _fnc_send;
[call _fnc_counts select 5, 49.5, 0.5, "too frequent"] call test_fnc_expectNear;

// Only player 1 meets these.
(1 call test_fnc_unit) setPos [5000, 5000, 0];
[5, WALKER, 40, true, 1 call test_fnc_unit] call test_fnc_enemies;
[8, {"pressure" call test_fnc_reading > 30}, "the report counts"] call test_fnc_expectWithin;
[1, 20] call rehearsal_fnc_stall;
private _seconds = [10, {"pressure" call test_fnc_reading == 0}, "a silent player's report runs out"] call test_fnc_expectWithin;
[_seconds > 5, "but not at once"] call rehearsal_fnc_expect;
[25, {"pressure" call test_fnc_reading > 30}, "and counts again after the stall"] call test_fnc_expectWithin;

[1, {player setDamage 1}] call rehearsal_fnc_on;
sleep 0.3;
_before = call _fnc_counts select 1;
{[[player] + _this]} call _fnc_send;
[call _fnc_counts select 1 > _before, "dead"] call rehearsal_fnc_expect;
["pressure" call test_fnc_reading, 0, "a dead player's last report no longer counts"] call test_fnc_expectEqual;
