#include "director.inc.sqf"

call test_fnc_afresh;
[3, WALKER, 100, false] call test_fnc_enemies;
5 call test_fnc_shoot;
sleep 40;
[test_moods, ["tension"], "shots near unaware enemies bring tension, never combat"] call test_fnc_expectEqual;
["charge" call test_fnc_reading, 35, 1.6, "the charge is full"] call test_fnc_expectNear;
["threat" call test_fnc_reading, 0, "and there is no threat"] call test_fnc_expectEqual;
{
    [count ([_x, {FFATM_shotEvents select {_x > CBA_missionTime - 4}}] call rehearsal_fnc_on), 20, 2, format ["player %1 counts each shot once", _x]] call test_fnc_expectNear;
} forEach [0, 1];
["shots" call test_fnc_reading, 5, 0.4, "shots a second"] call test_fnc_expectNear;
terminate test_gunner;
private _seconds = ["quiet", 25, "the charge drains"] call test_fnc_expectMode;
[_seconds >= 15, "at 1.5 a second"] call rehearsal_fnc_expect;

call test_fnc_afresh;
10 call test_fnc_shoot;
sleep 25;
[test_moods, [], "shots with no enemies leave it quiet"] call test_fnc_expectEqual;
["shots" call test_fnc_reading, 10, 0.5, "though they are heard"] call test_fnc_expectNear;
