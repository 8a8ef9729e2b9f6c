// A curator's script gives a command for each of a hundred players, and then far too many.
#include "soul.inc.sqf"

private _fnc_give = {[0, {for "_n" from 1 to _this do {[west, 1] call FF_horror_fnc_addLives}}, _this] call rehearsal_fnc_on};
[0, false] call rehearsal_fnc_zeus;
sleep 1;
100 call _fnc_give;
sleep 2;
[[0 call test_fnc_unit] call FF_horror_fnc_getLives, 100, "each is carried out"] call test_fnc_expectEqual;
200 call _fnc_give;
sleep 2;
[count ([0, "addLives: the server takes at most"] call test_fnc_told), 1, "the curator is told"] call test_fnc_expectEqual;
