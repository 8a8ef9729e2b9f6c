// The library fails at some step, in a way that the test chooses.
#include "soul.inc.sqf"

call test_fnc_kill;
[["done", 18] call test_fnc_expectPhase, test_seconds, 1.5, "the player is let go"] call test_fnc_expectNear;
[[1, "a failing library"] call test_fnc_expectBack, [1002, 1000], 0.1, "at the death position"] call test_fnc_expectAt;
