#include "director.inc.sqf"

private _fnc_request = {
    [1, {_this call FFATM_fnc_zeusRequest}, _this] call rehearsal_fnc_on;
    sleep 0.5;
};
private _fnc_now = {["mode", "source"] apply {FFATM_state get _x}};
private _fnc_override = {[0, {call FFATM_fnc_getOverride}] call rehearsal_fnc_on};
[1, {
    test_refusals = [];
    ["FFATM_requestRefused", {test_refusals append _this}] call CBA_fnc_addEventHandler;
}] call rehearsal_fnc_on;
private _fnc_expectRefusal = {
    params ["_request", "_part"];
    private _before = +FFATM_state;
    _request call _fnc_request;
    private _cause = [1, {test_refusals deleteAt 0}] call rehearsal_fnc_on;
    [!isNil "_cause" && {_part in _cause}, format ["%1 is refused with '%2'", _request, _part]] call rehearsal_fnc_expect;
    [FFATM_state, _before, "and changes nothing"] call test_fnc_expectEqual;
};

call test_fnc_afresh;
[["horde", 30], "only a curator"] call _fnc_expectRefusal;
[1, false] call rehearsal_fnc_zeus;
sleep 0.5;
{_x call _fnc_expectRefusal} forEach [
    [[], "expected"], [["dance"], "expected"], [["mood", 5], "expected"], [["horde", "long"], "expected"],
    [["mood", "calm", 5], "unknown mood"], [["mood", "combat", -1], "seconds"], [["horde", 1e9], "seconds"],
    [["track", "[No%1<t>", 0], "no track ""[No%1<t>"""], [["track", "LeadTrack03_F", 500], "lasts 96 s"]
];

["horde", 30] call _fnc_request;
[call _fnc_now, ["combat", "horde"], "a horde cue"] call test_fnc_expectEqual;
["MOOD", "Tension", 20] call _fnc_request;
[call _fnc_now, ["tension", "forced"], "a forced mood comes before it"] call test_fnc_expectEqual;
["track", "leadtrack03_f", 86] call _fnc_request;
sleep 3;
[call _fnc_now, ["tension", "priority"], "and a priority track before that"] call test_fnc_expectEqual;
(0 call test_fnc_hears) params ["_class", "_offset"];
[_class, "LeadTrack03_F", "the priority track"] call test_fnc_expectEqual;
[_offset, 88.5, 0.4, "plays from its offset"] call test_fnc_expectNear;

private _override = call _fnc_override;
[["source", "track", "mood"] apply {_override get _x}, ["priority", "LeadTrack03_F", "tension"], "another machine sees the override"] call test_fnc_expectEqual;
{
    [_override get (_x select 0), _x select 1, 0.6, _x select 0] call test_fnc_expectNear;
} forEach [["trackOffset", 88.5], ["trackLeft", 7.5], ["moodLeft", 16], ["hordeLeft", 25.5]];

[] call rehearsal_fnc_saveLoad;
sleep 2;
[0 call test_fnc_hears select 1, _offset + 2, 0.4, "a loaded save goes on with the track"] call test_fnc_expectNear;
[call _fnc_override get "moodLeft", 14, 0.8, "and the forced mood"] call test_fnc_expectNear;

[7, {call _fnc_now isEqualTo ["tension", "forced"]}, "the track ends"] call test_fnc_expectWithin;
[12, {call _fnc_now isEqualTo ["combat", "horde"]}, "the forced mood ends"] call test_fnc_expectWithin;
[12, {call _fnc_now isEqualTo ["quiet", "auto"]}, "the cue ends"] call test_fnc_expectWithin;

["mood", "quiet", 600] call _fnc_request;
[12, RUNNER, 15] call test_fnc_enemies;
sleep 16;
[call _fnc_now, ["quiet", "forced"], "a forced mood holds in a fight"] call test_fnc_expectEqual;
[] call rehearsal_fnc_saveLoad;
sleep 1.5;
["auto"] call _fnc_request;
[call _fnc_now, ["combat", "auto"], "while threat goes on underneath, also over a load"] call test_fnc_expectEqual;

call FFATM_fnc_stop;
[["horde"], "switched off"] call _fnc_expectRefusal;
