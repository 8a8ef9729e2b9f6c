#include "soul.inc.sqf"

[["unreachableTimeout", 10], ["wakeMode", "automatic"]] call test_fnc_configure;

"FF_horror_fnc_recordSoul" call test_fnc_loseCalls;
private _body = call test_fnc_kill;
"" call test_fnc_loseCalls;
[6, {count ([_body] call FF_horror_fnc_getSoul) > 0}, "a lost report is sent again"] call test_fnc_expectWithin;
sleep 10;
["shielded" call test_fnc_state, false, "and then the body waits for its shield"] call test_fnc_expectEqual;
"recover" call test_fnc_zeus;
[2, "a lost report"] call test_fnc_expectBack;

"FF_horror_fnc_recordSoul" call test_fnc_loseCalls;
call test_fnc_kill;
["rise", 17] call test_fnc_expectPhase;
"recover" call test_fnc_zeus;
[2, "Zeus reaches a player of whom there is no record"] call test_fnc_expectBack;

// A curator plays another unit.
private _puppet = createGroup east createUnit ["O_Soldier_F", [1500, 1500, 0], [], 0, "NONE"];
{test_events = []} call test_fnc_dead;
[1, {player remoteControl _this}, _puppet] call rehearsal_fnc_on;
sleep 1;
_puppet setDamage 1;
sleep 1;
[{[alive player, test_events]} call test_fnc_dead, [true, []], "the death of a remote-controlled unit starts nothing"] call test_fnc_expectEqual;
