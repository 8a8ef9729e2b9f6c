#include "zeus.inc.sqf"

[1, "Player status"] call test_fnc_place;
SETTLE;
[(1 call test_fnc_table) apply {_x select 5}, ["Library", "local", "relayed", "relayed"], "only the host has the library"] EQUAL;
