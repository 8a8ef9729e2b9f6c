// A late joiner's first script reads the director, before any message can have reached their machine.
#include "director.inc.sqf"

sleep 3;
["mood", "combat", 100] call FFATM_fnc_zeusRequest;
sleep 3;
private _late = [] call rehearsal_fnc_join;
sleep 2;
[[_late, {test_seen}] call rehearsal_fnc_on, ["combat", "combat", true], "what it saw"] call test_fnc_expectEqual;
