#include "soul.inc.sqf"

[["resolveSpawn", {count 5}]] call test_fnc_configure;
"arrival" call test_fnc_reach;
[5, "a script error in a callback"] call test_fnc_expectBack;
