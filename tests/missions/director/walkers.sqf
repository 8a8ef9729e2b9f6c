#include "director.inc.sqf"

call test_fnc_afresh;
[1, WALKER, 50] call test_fnc_enemies;
sleep 45;
[test_moods, [], "one walker at 50 m is quiet throughout"] call test_fnc_expectEqual;
["pressure" call test_fnc_reading, 10 * (1 - 50 / 120), 0.7, "its pressure"] call test_fnc_expectNear;

call test_fnc_afresh;
[5, WALKER, 40] call test_fnc_enemies;
["tension", 12, "five walkers at 40 m"] call test_fnc_expectMode;
["cause" call test_fnc_reading, "steepRise", "tension comes early"] call test_fnc_expectEqual;
sleep 40;
[test_moods, ["tension"], "five walkers never bring combat"] call test_fnc_expectEqual;
[["aware", "raw"] apply {_x call test_fnc_reading}, [5, 5], "aware and raw"] call test_fnc_expectEqual;
["danger" call test_fnc_reading, 5 * (1 - 40 / 120), 0.1, "weighted danger"] call test_fnc_expectNear;
["threat" call test_fnc_reading, 10 * 5 * (1 - 40 / 120), 1, "threat"] call test_fnc_expectNear;

call test_fnc_afresh;
[100, WALKER, 80] call test_fnc_enemies;
["combat", 20, "a hundred walkers at 80 m"] call test_fnc_expectMode;

// Thresholds are settings.
[["tensionEnter", 4], ["tensionExit", 2]] call test_fnc_configure;
call test_fnc_afresh;
[1, WALKER, 50] call test_fnc_enemies;
["tension", 20, "one walker with a low threshold"] call test_fnc_expectMode;
