// Some of the ledger's answers are lost.
#include "soul.inc.sqf"

{_x call test_fnc_give} forEach [0, 0];
private _body = call test_fnc_kill;
[40, {[0, _body] call test_fnc_ask; sleep (missionNamespace getVariable ["test_pause", 2]); "shielded" call test_fnc_state}, "a helper who keeps trying succeeds"] call test_fnc_expectWithin;
sleep 3;
[0 call test_fnc_unit call test_fnc_shields, [1, 1], "and pays once"] call test_fnc_expectEqual;
["refunded" in (0 call test_fnc_outcomes), !isNil "test_pause", "only a ledger that stays down gives the shield back"] call test_fnc_expectEqual;
