#include "cbrn.inc.sqf"
["leak", [["position", [1000, 1000]], ["radius", 100]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 15;
[0 call test_fnc_unit, 0, "the getter still answers"] call test_fnc_expectDanger;
["none", 0, "so does the other"] call test_fnc_expectProtection;
[[call test_fnc_damage, call test_fnc_blurs], [0, []], "nobody is harmed"] EQUAL;
[count ({FF_main_warnings} call test_fnc_here), 1, "warnings"] EQUAL;
