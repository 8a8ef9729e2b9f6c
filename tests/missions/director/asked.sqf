#include "director.inc.sqf"

sleep 5;
[[isNil "FFATM_state", 1 call test_fnc_hears select 0], [true, ""], "nothing plays until a mission asks"] call test_fnc_expectEqual;
call FFATM_fnc_start;
sleep 4;
[0, 1, "a start call on the server"] call test_fnc_expectTogether;
private _late = [] call rehearsal_fnc_join;
sleep 1;
[_late, 0, "reaches a late joiner"] call test_fnc_expectTogether;
[5, WALKER, 30] call test_fnc_enemies;
["tension", 12, "and starts the sensors"] call test_fnc_expectMode;
