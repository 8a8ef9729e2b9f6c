#include "zeus.inc.sqf"

call FFATM_fnc_start;
sleep 3;
[0, "Atmosphere"] call test_fnc_place;
[0, createHashMapFromArray [["Mode", "track"], ["Track", "LeadTrack04_F"], ["Start at", "0:40"]]] call rehearsal_fnc_dialog;
sleep 0.5;
// Every machine of the stage has one config, so player 2 alone is told of a class that is not in it.
[2, {FFATM_state set ["class", "FromAnotherMod"]}] ON;
sleep 10;

[0, "Atmosphere"] call test_fnc_place;
([0, ["Mode", "Track", "Start at"]] call test_fnc_shown) params ["_mode", "_track", "_offset"];
[[_mode, _track], ["track", "LeadTrack04_F"], "the dialog reopens on the track"] EQUAL;
[_offset in ["0:49", "0:50"], "and on its live offset, found " + _offset] EXPECT;
sleep 5;
[0] call test_fnc_confirm;

([1] call rehearsal_fnc_hears) params ["_class", "_position"];
[_class, "LeadTrack04_F", "the others hear the track"] EQUAL;
[_position, 56.6, 1, "unbroken"] NEAR;
[[2] call rehearsal_fnc_hears select 0, "", "the client that lacks it is silent"] EQUAL;
