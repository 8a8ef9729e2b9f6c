#include "director.inc.sqf"

call test_fnc_afresh;
[12, RUNNER, 15] call test_fnc_enemies;
["combat", 20, "twelve runners at 15 m"] call test_fnc_expectMode;
sleep 10;
{_x setDamage 1} forEach test_enemies;
test_moods = [];
private _seconds = ["tension", 12, "all are dead"] call test_fnc_expectMode;
[_seconds >= 5, format ["combat holds for at least 5 s, found %1", _seconds]] call rehearsal_fnc_expect;
["quiet", 40, "all are dead"] call test_fnc_expectMode;
sleep 10;
[test_moods, ["tension", "quiet"], "no mood is entered twice on the way down"] call test_fnc_expectEqual;

call test_fnc_afresh;
[30, RUNNER, 15] call test_fnc_enemies;
5 call test_fnc_shoot;
["combat", 9, "thirty runners and 5 shots a second"] call test_fnc_expectMode;
["cause" call test_fnc_reading, "jump", "it is the jump"] call test_fnc_expectEqual;

call test_fnc_afresh;
[3, RUNNER, 15, false] call test_fnc_enemies;
["tension", 12, "three unaware runners in plain sight"] call test_fnc_expectMode;

["opaque", getPos (0 call test_fnc_unit) vectorAdd [9, 0, 0], 4] call rehearsal_fnc_ground;
sleep 12;
["aware" call test_fnc_reading, 0, "a line of sight is forgotten"] call test_fnc_expectEqual;

call test_fnc_afresh;
[3, RUNNER, 15, false] call test_fnc_enemies;
sleep 30;
[test_moods, [], "behind a wall they leave it quiet"] call test_fnc_expectEqual;
["raw" call test_fnc_reading, 3, "though they are counted"] call test_fnc_expectEqual;
