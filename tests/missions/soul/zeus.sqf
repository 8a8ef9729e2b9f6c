// Player 2 is the curator.
#include "soul.inc.sqf"

private _diedAt = call FF_main_fnc_sharedTime;
private _body = call test_fnc_kill;
private _fnc_send = {[2, {call FF_horror_fnc_zeusSoulCommand}, _this] call rehearsal_fnc_on; sleep 1.5};
private _fnc_listed = {[_this, {(call FF_horror_fnc_getSouls) apply {[_x get "unit", _x get "phase", _x get "shielded"]}}] call rehearsal_fnc_on};

[_body, "shield"] call _fnc_send;
[2, {[_this] call FF_horror_fnc_zeusSoulEmergency; [_this, "recover"] remoteExecCall ["FF_horror_fnc_zeusSoulApply", _this]}, _body] call rehearsal_fnc_on;
sleep 1;
[2 call _fnc_listed, [[_body, "wake", false]], "only a curator is obeyed"] call test_fnc_expectEqual;
[count (FF_main_warnings select {"not a curator" in _x}), 1, "the server says why"] call test_fnc_expectEqual;

private _joiner = call rehearsal_fnc_join;
[_joiner call _fnc_listed, [[_body, "wake", false]], "a late joiner knows of the soul"] call test_fnc_expectEqual;
[[_joiner, {[_this] call FF_horror_fnc_getSoul get "diedAt"}, _body] call rehearsal_fnc_on, _diedAt, 0.3, "and of when it died"] call test_fnc_expectNear;

test_changes = 0;
["FF_horror_soulsChanged", {test_changes = test_changes + 1}] call CBA_fnc_addEventHandler;
sleep 5;
[test_changes, 0, "nothing is published without a change"] call test_fnc_expectEqual;

[2, false] call rehearsal_fnc_zeus;
sleep 0.5;
{_x call _fnc_send} forEach [[_body, "smite"], [5, "shield"], [[_body, "x"], "shield"], [objNull, "shield"], [0 call test_fnc_unit, "recover"]];
[test_changes, 0, "bad commands do nothing"] call test_fnc_expectEqual;
[_body, "Shield"] call _fnc_send;
[[0 call _fnc_listed, test_changes], [[[_body, "wake", true]], 1], "a shield is granted"] call test_fnc_expectEqual;
["ALL", "skip"] call _fnc_send;
[0 call _fnc_listed, [[_body, "rise", true]], "skip ahead"] call test_fnc_expectEqual;
[{[] call FF_horror_fnc_wakeSoul} call test_fnc_dead, false, "a skipped bar was not filled"] call test_fnc_expectEqual;
[2, {[_this] call FF_horror_fnc_zeusSoulEmergency}, _body] call rehearsal_fnc_on;
[2, "recovery by a curator"] call test_fnc_expectBack;
[0 call _fnc_listed, [], "no soul is left"] call test_fnc_expectEqual;
