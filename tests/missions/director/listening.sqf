#include "director.inc.sqf"

private _fnc_volume = {_this call test_fnc_hears select 2};
private _fnc_class = {_this call test_fnc_hears select 0};
private _fnc_overlay = {[1, {FF_Overlay2_fade}] call rehearsal_fnc_on};
private _fnc_darkness = {
    private _effects = ([1, "ppEffects"] call rehearsal_fnc_inspect) select {_x get "type" == "ColorCorrections" && _x get "priority" > 0};
    if (_effects isEqualTo []) then {0} else {_effects select 0 get "values" select 3 select 3}
};
sleep 4;
[call _fnc_overlay, 1, "the overlay is hidden while quiet"] call test_fnc_expectEqual;

private _quiet = 1 call _fnc_class;
["mood", "combat", 600] call FFATM_fnc_zeusRequest;
sleep 0.6;
[1 call _fnc_class, _quiet, "going up, the old track fades for 1 s"] call test_fnc_expectEqual;
sleep 1.4;
[1 call _fnc_volume, 0.25, 0.05, "and the new one in over 2 s"] call test_fnc_expectNear;
[call _fnc_overlay, 0.2, "the overlay in combat"] call test_fnc_expectEqual;
[call _fnc_darkness, 0.8, 0.01, "the vignette"] call test_fnc_expectNear;
sleep 2;

// A fall fades slowly, whatever ACE does to the volume.
private _combat = 1 call _fnc_class;
["mood", "tension", 600] call FFATM_fnc_zeusRequest;
private _start = time;
for "_second" from 1 to 21 step 2 do {
    waitUntil {time >= _start + _second};
    [1 call _fnc_volume, 0.5 * (abs (_second - 10) min 10) / 10, 0.02, format ["the volume %1 s into a fall", _second]] call test_fnc_expectNear;
    [(1 call _fnc_class) == _combat, _second < 10, "the tracks change after 10 s"] call test_fnc_expectEqual;
};
[call _fnc_overlay, 0.6, "the overlay in tension"] call test_fnc_expectEqual;

[1, {FF_Overlay2_fade = 0}] call rehearsal_fnc_on;
["track", "LeadTrack06_F", 0] call FFATM_fnc_zeusRequest;
sleep 4;
[[call _fnc_overlay, call _fnc_darkness], [0, 1], "a mission's own overlay holds while the mood does"] call test_fnc_expectEqual;
["auto"] call FFATM_fnc_zeusRequest;
sleep 21;

// Each player has a mute and a volume of their own.
[1, {["FFATM_mute", true, 0, "client"] call CBA_settings_fnc_set}] call rehearsal_fnc_on;
sleep 1;
[1 call _fnc_class, "", "a muted player hears nothing"] call test_fnc_expectEqual;
["mood", "combat", 600] call FFATM_fnc_zeusRequest;
sleep 8;
[[0, 1] apply {(_x call _fnc_class) == ""}, [false, true], "only they are silent"] call test_fnc_expectEqual;
[1, {["FFATM_mute", false, 0, "client"] call CBA_settings_fnc_set}] call rehearsal_fnc_on;
sleep 1;
[1, 0, "unmuted"] call test_fnc_expectTogether;
[1, {FFATM_config set ["playerVolume", 0.5]}] call rehearsal_fnc_on;
sleep 1;
[[0, 1] apply {_x call _fnc_volume}, [0.5, 0.25], "each player has a volume"] call test_fnc_expectEqual;
[1, {FFATM_config deleteAt "playerVolume"}] call rehearsal_fnc_on;

private _fnc_expectResumed = {
    private _seconds = [3, {1 call _fnc_class != ""}, _this] call test_fnc_expectWithin;
    [_seconds >= 1.9, format ["%1: not before 2 s, found %2", _this, _seconds]] call rehearsal_fnc_expect;
    [1, 0, _this] call test_fnc_expectTogether;
};
{
    [1, {missionNamespace setVariable [_this, true]}, _x] call rehearsal_fnc_on;
    sleep 3;
    [[1 call _fnc_class, call _fnc_darkness], ["", 0], _x + " silences it"] call test_fnc_expectEqual;
    [1, {missionNamespace setVariable [_this, false]}, _x] call rehearsal_fnc_on;
    ("it resumes after " + _x) call _fnc_expectResumed;
} forEach ["FFATM_soulActive", "FF_horror_soulRunning"];

[1, {player setDamage 1}] call rehearsal_fnc_on;
sleep 0.2;
[1 call _fnc_class, "", "the music stops at death"] call test_fnc_expectEqual;
waitUntil {alive (1 call test_fnc_unit)};
"it resumes after a respawn" call _fnc_expectResumed;

{
    _x params ["_off", "_on", "_text"];
    call _off;
    sleep 2;
    [[1 call _fnc_class, call _fnc_overlay, call _fnc_darkness], ["", 1, 0], _text + " ends music and overlay"] call test_fnc_expectEqual;
    [[1, {ace_common_allowFadeMusic}] call rehearsal_fnc_on, true, "ACE's setting is restored"] call test_fnc_expectEqual;
    call _on;
    sleep 4;
    [1, 0, "switched on again"] call test_fnc_expectTogether;
    [call test_fnc_mode, "quiet", "afresh"] call test_fnc_expectEqual;
} forEach [
    [FFATM_fnc_stop, FFATM_fnc_start, "the stop call"],
    [{FFATM_config set ["enabled", false]}, {FFATM_config deleteAt "enabled"}, "enabled = false"]
];
