#include "director.inc.sqf"

private _units = [0, 1, 2, 3] apply {_x call test_fnc_unit};
private _fnc_expectAudiences = {
    params ["_expected", "_text"];
    [_units call test_fnc_audiences, _expected, _text] call test_fnc_expectEqual;
};
private _fnc_expectUnbroken = {
    params ["_player", "_before", "_since", "_text"];
    (_player call test_fnc_hears) params ["_class", "_offset"];
    [_class, _before select 0, _text] call test_fnc_expectEqual;
    [_offset, (_before select 1) + time - _since, 0.2, _text] call test_fnc_expectNear;
};
sleep 5;
[[[0, 1, 2, 3]], "players who start together"] call _fnc_expectAudiences;

private _heard = 0 call test_fnc_hears;
private _since = time;
{(_units select _x) setPos [4000, 1000 + _x, 0]} forEach [2, 3];
sleep 9;
[[[0, 1, 2, 3]], "do not part at once"] call _fnc_expectAudiences;
sleep 5;
[[[0, 1], [2, 3]], "but after 10 s"] call _fnc_expectAudiences;
{[_x, _heard, _since, "both sides keep the track"] call _fnc_expectUnbroken} forEach [0, 2];

[1, {
    test_events = [];
    {[_x, {test_events pushBack _this}] call CBA_fnc_addEventHandler} forEach ["FFATM_moodChanged", "FFATM_trackChanged"];
}] call rehearsal_fnc_on;
[14, RUNNER, 15, true, _units select 2] call test_fnc_enemies;
sleep 20;
[[0, 1, 2, 3] apply {_x call test_fnc_modeOf}, ["quiet", "quiet", "combat", "combat"], "one squad's fight is its own"] call test_fnc_expectEqual;
[[1, {test_events}] call rehearsal_fnc_on, [], "and the other is told nothing"] call test_fnc_expectEqual;
[call test_fnc_mode, ["quiet", "combat"] select isDedicated, "a host has their own state, a dedicated server the highest"] call test_fnc_expectEqual;
if (isDedicated) then {["headless0" call test_fnc_modeOf, "combat", "as has a headless client"] call test_fnc_expectEqual};
[2, 3, "those in a fight"] call test_fnc_expectTogether;

private _late = [] call rehearsal_fnc_join;
_units pushBack (_late call test_fnc_unit);
sleep 2;
[_late, 0, "a late joiner hears those around them"] call test_fnc_expectTogether;

// A helicopter takes player 1 over the fight, and is out of it too soon to join.
private _helicopter = "B_Heli_Light_01_F" createVehicle [3000, 1000, 0];
[1, {player moveInDriver _this}, _helicopter] call rehearsal_fnc_on;
_helicopter setPos [3000, 1000, 130];
[1, [5000, 1000, 130], 50] call rehearsal_fnc_walk;
private _modes = [];
for "_second" from 1 to 40 do {
    _modes pushBackUnique (1 call test_fnc_modeOf);
    sleep 1;
};
[_modes, ["quiet"], "a pilot who passes over a fight does not hear it"] call test_fnc_expectEqual;
[[[0, 4], [1], [2, 3]], "and is an audience of one"] call _fnc_expectAudiences;

[3, {player setDamage 1}] call rehearsal_fnc_on;
sleep 2;
[[[0, 4], [1], [2, 3]], "the dead stay in their audience"] call _fnc_expectAudiences;
[3] call rehearsal_fnc_leave;

["track", "LeadTrack04_F", 0, _units select 2] call FFATM_fnc_zeusRequest;
sleep 4;
_heard = 2 call test_fnc_hears;
_since = time;
{(_units select _x) setPos [4000, 1100, 0]} forEach [0, 4];
sleep 17;
[[[0, 2, 4], [1]], "squads that meet join"] call _fnc_expectAudiences;
{[_x, _heard, _since, "and the higher mood's track plays on"] call _fnc_expectUnbroken} forEach [0, 2];

[] call rehearsal_fnc_saveLoad;
sleep 4;
[[[0, 2, 4], [1]], "audiences outlast a load"] call _fnc_expectAudiences;
[0, _heard, _since, "with their tracks"] call _fnc_expectUnbroken;

[["scope", "all"]] call test_fnc_configure;
sleep 5;
[1, 0, "a change of scope takes hold"] call test_fnc_expectTogether;
[["scope", "proximity"]] call test_fnc_configure;
sleep 13;
call FFATM_fnc_stop;
sleep 1;
[[0, 1] apply {_x call test_fnc_hears select 0}, ["", ""], "a stop reaches every audience"] call test_fnc_expectEqual;
[[], "and leaves none"] call _fnc_expectAudiences;
