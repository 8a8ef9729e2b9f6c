#include "cbrn.inc.sqf"
10 call test_fnc_gas;
sleep 600;
[{typeOf player} call test_fnc_here, "VirtualCurator_F", "the player"] EQUAL;
[0 call test_fnc_unit, 10, "is in full danger"] call test_fnc_expectDanger;
[[call test_fnc_damage, "pain" call test_fnc_look, "Exposure" call test_fnc_variable, call test_fnc_blurs], [0, 0, 0, []], "and unharmed"] EQUAL;
