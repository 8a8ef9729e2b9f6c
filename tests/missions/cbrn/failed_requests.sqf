// Every fifth tick is carried out, but its answer is lost.
#include "cbrn.inc.sqf"
10 call test_fnc_gas;
sleep 52;
[call test_fnc_damage, 0.75, 0.001, "no wound is lost or doubled"] NEAR;
[count ("dangerChanged" call test_fnc_events), 1, "danger events"] EQUAL;
