#include "director.inc.sqf"

private _units = [0, 1, 2] apply {_x call test_fnc_unit};
(_units select 2) setPos [4000, 1000, 0];
sleep 14;
[14, RUNNER, 15, true, _units select 2] call test_fnc_enemies;
[0, true] call rehearsal_fnc_zeus;
sleep 20;

private _fnc_footer = {(([0, "texts"] call rehearsal_fnc_inspect) select {"Threat" in _x}) param [0, ""]};
private _footer = call _fnc_footer;
private _names = _units apply {name _x};
{
    [_footer regexFind [format ([_x] + _names)] isNotEqualTo [], format ["'%1' is in the footer: %2", _x, _footer]] call rehearsal_fnc_expect;
} forEach ["Audience \d \(%1, %2\): quiet, threat 0", "Audience \d \(%3\): combat, threat [7-9]\d", "Hearing: Audience \d \(%1, %2\)"];
[0, 1, "with the camera at home"] call test_fnc_expectTogether;

[0, [3500, 1000, 50]] call rehearsal_fnc_fly;
sleep 5;
[0, 2, "with the camera near the fight"] call test_fnc_expectTogether;
[0 call test_fnc_modeOf, "combat", "and its mood"] call test_fnc_expectEqual;
[call _fnc_footer regexFind [format ["Hearing: Audience \d \(%1\)", _names select 2]] isNotEqualTo [], "the footer says so"] call rehearsal_fnc_expect;
[0, [2450, 1000, 50]] call rehearsal_fnc_fly;
sleep 3;
[0 call test_fnc_modeOf, "combat", "halfway between, it stays"] call test_fnc_expectEqual;

[0, "Atmosphere", _units select 1] call rehearsal_fnc_module;
sleep 0.5;
[count (([0, "choices"] call rehearsal_fnc_inspect) get "Audience"), 3, "the dialog offers everyone and each audience"] call test_fnc_expectEqual;
[0, createHashMapFromArray [["Mode", "mood"], ["Mood", "tension"]]] call rehearsal_fnc_dialog;
sleep 2;
[[1, 2] apply {_x call test_fnc_modeOf}, ["tension", "combat"], "placed on a player, it is for their audience"] call test_fnc_expectEqual;

[1, {[[4000, 1000, 0], "FFATM_fnc_setCamera"] call FF_main_fnc_toServer}] call rehearsal_fnc_on;
[0, false] call rehearsal_fnc_zeus;
sleep 3;
[[0, 1] apply {_x call test_fnc_modeOf}, ["tension", "tension"], "with Zeus closed, or no Zeus, one hears one's own"] call test_fnc_expectEqual;

[["debugEnabled", true]] call test_fnc_configure;
sleep 2;
private _panel = (([2, "texts"] call rehearsal_fnc_inspect) select {"Threat" in _x}) param [0, ""];
[format ["(%1)", _names select 2] in _panel && "Mode combat" in _panel, "the debug panel names its audience: " + _panel] call rehearsal_fnc_expect;
[[2, {"audiences" in FFATM_diagnostics}] call rehearsal_fnc_on, false, "and a plain player is not told of the others"] call test_fnc_expectEqual;
