#include "soul.inc.sqf"

private _fnc_kits = {{_x == "FirstAidKit"} count items (1 call test_fnc_unit)};
private _kits = call _fnc_kits;
[0, [1800, 1000, 0]] call test_fnc_move;
"seek" call test_fnc_reach;
[1799, 1000, 2] call test_fnc_fly;
[[7, "the recipe"] call test_fnc_expectBack, [1800, 997], 0.1, "south of the friend"] call test_fnc_expectAt;
[call _fnc_kits, _kits + 1, "with a kit"] call test_fnc_expectEqual;
