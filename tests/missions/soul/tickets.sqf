#include "soul.inc.sqf"

call test_fnc_kill;
[[call test_fnc_phase, count ([1, "TicketsSpawn"] call test_fnc_warnings)], ["wake", 1], "the soul works, with one warning"] call test_fnc_expectEqual;
