// The mission's delay is 3 s. test_warning comes from init.sqf.
#include "soul.inc.sqf"

call test_fnc_kill;
[{[playerRespawnTime < 3, test_events]} call test_fnc_dead, [true, []], "no hold and no sequence"] call test_fnc_expectEqual;
[count ([1, test_warning] call test_fnc_warnings), parseNumber (test_warning != "Soul"), test_warning] call test_fnc_expectEqual;
