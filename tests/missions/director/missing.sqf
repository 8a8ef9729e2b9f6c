#include "director.inc.sqf"

// Every machine of the stage has one config, so player 1 alone is told of a class that is not in it.
[0, true] call rehearsal_fnc_zeus;
sleep 3;
[0, {["track", "LeadTrack04_F", 40] call FFATM_fnc_zeusRequest}] call rehearsal_fnc_on;
sleep 0.5;
[1, {FFATM_state set ["class", "FromAnotherMod"]}] call rehearsal_fnc_on;
sleep 5;
[1 call test_fnc_hears select 0, "", "the client that lacks the track is silent"] call test_fnc_expectEqual;

private _override = [0, {call FFATM_fnc_getTracks; call FFATM_fnc_getOverride}] call rehearsal_fnc_on;
[_override get "trackOffset", 44.5, 0.4, "the dialog would reopen on the live offset"] call test_fnc_expectNear;
sleep 5;
[0, 2, "the others hear it"] call test_fnc_expectTogether;
[2 call test_fnc_hears select 1, 49.5, 0.4, "unbroken"] call test_fnc_expectNear;
