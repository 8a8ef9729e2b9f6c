// The mission's own music and volume, on player 1's machine.
#include "director.inc.sqf"

private _fnc_there = {[1, _this] call rehearsal_fnc_on};
private _fnc_expectBack = {
    [15, {1 call test_fnc_hears select 0 == (0 call test_fnc_hears select 0)}, _this] call test_fnc_expectWithin;
    [1, 0, _this] call test_fnc_expectTogether;
};
["mood", "tension", 600] call FFATM_fnc_zeusRequest;
sleep 8;

{playMusic "LeadTrack02_F_EPB"; 2 fadeMusic 1} call _fnc_there;
sleep 3;
["track", "LeadTrack03_F", 0] call FFATM_fnc_zeusRequest;
sleep 7;
(1 call test_fnc_hears) params ["_class", "_offset", "_volume"];
[[_class, _volume], ["LeadTrack02_F_EPB", 1], "a cue plays on through a change of track, at its own volume"] call test_fnc_expectEqual;
[_offset, 10, 0.3, "unbroken"] call test_fnc_expectNear;
{playMusic ""} call _fnc_there;
"the score is back after the cue is stopped" call _fnc_expectBack;

{playMusic "ShortA"} call _fnc_there;
sleep 11;
[1 call test_fnc_hears select 0, "ShortA", "a cue plays to its end"] call test_fnc_expectEqual;
"the score is back after that" call _fnc_expectBack;

{playMusic ""} call _fnc_there;
"and after a stop with no cue" call _fnc_expectBack;

{playMusic ["LeadTrack03_F", 85]} call _fnc_there;
sleep 5;
[1 call test_fnc_hears select 1, 90, 0.3, "a cue may be the score's own track"] call test_fnc_expectNear;
sleep 7;
"after which the score is back" call _fnc_expectBack;

{0 fadeMusic 0.8} call _fnc_there;
["track", "LeadTrack04_F", 0] call FFATM_fnc_zeusRequest;
sleep 5;
[1, 0, "the next track has the score's volume"] call test_fnc_expectTogether;
{playMusic "ShortB"} call _fnc_there;
sleep 1;
[1 call test_fnc_hears select 2, 0.8, 0.001, "a cue has the volume that the mission last set"] call test_fnc_expectNear;
call FFATM_fnc_stop;
sleep 2;
[1 call test_fnc_hears select 0, "ShortB", "stopping the director leaves the cue alone"] call test_fnc_expectEqual;

call FFATM_fnc_start;
sleep 3;
[1 call test_fnc_hears select 0, "ShortB", "so does starting it"] call test_fnc_expectEqual;
sleep 7;
"which then plays" call _fnc_expectBack;
{0 fadeMusic 0.3} call _fnc_there;
call FFATM_fnc_stop;
sleep 2;
[1 call test_fnc_hears select 2, 0.3, 0.001, "a volume that the mission set meanwhile stays"] call test_fnc_expectNear;
