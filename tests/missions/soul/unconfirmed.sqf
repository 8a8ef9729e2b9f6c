// The dead player's machine empties the body's own shield, and quits before its confirmation arrives.
#include "soul.inc.sqf"

1 call test_fnc_give;
private _body = call test_fnc_kill;
"FF_horror_fnc_confirmShield" call test_fnc_loseCalls;
[0, _body] call test_fnc_ask;
[2, {_body call test_fnc_shields isEqualTo [0, 1]}, "the shield is taken"] call test_fnc_expectWithin;
sleep 0.5;
[1] call rehearsal_fnc_leave;
sleep 1;
[_body call test_fnc_shields, [1, 0], "the body has it back"] call test_fnc_expectEqual;
