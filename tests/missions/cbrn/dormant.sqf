#include "cbrn.inc.sqf"
[!("isRunning" call test_fnc_status), "nothing runs until a mission asks"] EXPECT;
["leak", [["position", [1000, 1000]], ["radius", 100]]] call FF_cbrn_fnc_cbrnAddZone;
SETTLE;
["danger" call test_fnc_status, 10, 0.1, "a zone asks"] NEAR;
{[] call FF_cbrn_fnc_cbrnStop} call test_fnc_here;
["more", [["position", [1000, 1000]], ["radius", 100]]] call FF_cbrn_fnc_cbrnAddZone;
SETTLE;
[!("isRunning" call test_fnc_status), "but does not undo a stop"] EXPECT;
