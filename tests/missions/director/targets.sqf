#include "director.inc.sqf"

{[_x, {[player] joinSilent createGroup west}] call rehearsal_fnc_on} forEach [0, 1, 2];
private _units = [0, 1, 2] apply {_x call test_fnc_unit};
_units params ["_first", "_second", "_third"];
[0, false] call rehearsal_fnc_zeus;
[0, {["FFATM_requestRefused", {test_cause = _this select 0}] call CBA_fnc_addEventHandler}] call rehearsal_fnc_on;
sleep 4;
[_units call test_fnc_audiences, [[0], [1], [2]], "each group is an audience, however near"] call test_fnc_expectEqual;

private _fnc_expect = {
    params ["_request", "_modes", ["_cause", ""]];
    [0, {test_cause = ""; _this call FFATM_fnc_zeusRequest}, _request] call rehearsal_fnc_on;
    sleep 1;
    [[0, 1, 2] apply {_x call test_fnc_modeOf}, _modes, format ["after %1", _request]] call test_fnc_expectEqual;
    private _told = [0, {test_cause}] call rehearsal_fnc_on;
    [[_cause in _told, _told == ""] select (_cause == ""), format ["%1: told '%2'", _request, _told]] call rehearsal_fnc_expect;
};
[["mood", "combat", 600, _second], ["quiet", "combat", "quiet"]] call _fnc_expect;
[["mood", "tension", group _third], ["quiet", "combat", "tension"]] call _fnc_expect;
[["auto", [_second, group _third, objNull]], ["quiet", "quiet", "quiet"]] call _fnc_expect;
[["horde", [_first]], ["combat", "quiet", "quiet"]] call _fnc_expect;
private _all = ["tension", "tension", "tension"];
[["mood", "tension", 600], _all] call _fnc_expect;

private _soldier = createGroup west createUnit ["B_Soldier_F", getPos _first, [], 0, "NONE"];
{[["mood", "combat", 60, _x], _all, "no player"] call _fnc_expect} forEach [_soldier, group _soldier, [], objNull, grpNull];
[["mood", "combat", 60, "alpha"], _all, "a unit, a group or an array of them; got [""mood"",""combat"",60,""alpha""]"] call _fnc_expect;
[["mood", "combat", 60, west], _all, "WEST"] call _fnc_expect;
[["track", "LeadTrack4_F", 0, _first], _all, "the nearest is ""LeadTrack04_F"""] call _fnc_expect;

[2, {[player] joinSilent _this}, group _second] call rehearsal_fnc_on;
sleep 3;
[_units call test_fnc_audiences, [[0], [1, 2]], "a player who changes group changes audience"] call test_fnc_expectEqual;
