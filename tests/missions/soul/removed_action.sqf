// Without ACE.
#include "soul.inc.sqf"

0 call test_fnc_give;
private _body = call test_fnc_kill;
[0, getPosATL _body vectorAdd [1, 0, 0]] call test_fnc_move;
[0, {removeAllActions _this}, _body] call rehearsal_fnc_on;
sleep 1.5;
[[0, {count actionIDs _this}, _body] call rehearsal_fnc_on, 1, "the shield's action is back"] call test_fnc_expectEqual;
