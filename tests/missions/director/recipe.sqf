#include "director.inc.sqf"

sleep 4;
[1 call test_fnc_hears select 0, "MyIntro", "the intro plays first"] call test_fnc_expectEqual;
sleep 45;
[1 call test_fnc_hears select 0, "MyDrone", "then the quiet pool"] call test_fnc_expectEqual;
[12, RUNNER, 15] call test_fnc_enemies;
sleep 22;
[(1 call test_fnc_hears select 0) in ["MyChase", "LeadTrack03_F"], "and the combat pool"] call rehearsal_fnc_expect;
[FF_main_warnings select {"FFATM" in _x || "track" in _x}, [], "with no warning"] call test_fnc_expectEqual;
