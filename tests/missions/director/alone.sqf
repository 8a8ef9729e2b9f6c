#include "director.inc.sqf"

sleep 5;
(0 call test_fnc_hears) params ["_quiet", "_offset"];
[_quiet != "" && _quiet == FFATM_state get "class", "a quiet track plays"] call rehearsal_fnc_expect;

[30] call rehearsal_fnc_pause;
sleep 2;
[0 call test_fnc_hears select 1, _offset + 2, 0.5, "it goes on from where the game was paused"] call test_fnc_expectNear;

[12, RUNNER, 15] call test_fnc_enemies;
["combat", 20, "the player's reports count"] call test_fnc_expectMode;
["track", "LeadTrack04_F", 30] call FFATM_fnc_zeusRequest;
sleep 4;
[] call rehearsal_fnc_saveLoad;
sleep 2;
(0 call test_fnc_hears) params ["_class", "_position"];
[_class, "LeadTrack04_F", "a chosen track outlasts a load"] call test_fnc_expectEqual;
[_position, 35, 0.5, "at its offset"] call test_fnc_expectNear;
