#include "helpers.inc.sqf"
[[["add", 1]] call test_fnc_ask, ["noLibrary"], "the caller hears of it"] call test_fnc_expectEqual;
sleep 1;
[count ([0, "server has no usable library"] call test_fnc_warnings), 1, "the player is told"] call test_fnc_expectEqual;
