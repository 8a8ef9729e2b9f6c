#include "horde.inc.sqf"

sleep 2;
[[] call FFATM_fnc_getSanctuaries apply {_x get "id"}, ["chapel"], "it goes by the module's name"] EQUAL;
[[HOME] call test_fnc_spawn, [], "no horde appears in it"] EQUAL;
deleteVehicle chapel;
sleep 1;
[count ([HOME] call test_fnc_spawn), 12, "one does once the module is gone"] EQUAL;
