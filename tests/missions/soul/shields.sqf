// Players 0 and 2 help.
#include "soul.inc.sqf"

private _helpers = [0, 2] apply {_x call test_fnc_unit};
private _fnc_expectOutcomes = {
    params ["_expected", "_text"];
    sleep 2;
    [[0, 1, 2] apply {_x call test_fnc_outcomes}, _expected, _text] call test_fnc_expectEqual;
};
private _fnc_revive = {
    "recover" call test_fnc_zeus;
    [2, _this] call test_fnc_expectBack
};
private _fnc_total = {(_helpers select 0 call test_fnc_shields) vectorAdd (_helpers select 1 call test_fnc_shields) select [0, 2]};

private _body = call test_fnc_kill;
[2, _body] call test_fnc_ask;
[[[], ["noShield"], ["noShield"]], "nobody has a shield"] call _fnc_expectOutcomes;
{_x call test_fnc_give} forEach [0, 0, 0, 2, 2, 2];

[2, [1008, 1000, 0]] call test_fnc_move;
[2, _body] call test_fnc_ask;
[[[], [], ["tooFar"]], "6 m away"] call _fnc_expectOutcomes;
[2, [1004, 1000, 0]] call test_fnc_move;
[2, {call FF_horror_fnc_soulShieldRequest}, [_helpers select 0, _body]] call rehearsal_fnc_on;
[[[], [], ["wrongSender"]], "in another's name"] call _fnc_expectOutcomes;
[1, _body] call test_fnc_ask;
[[[], ["helperDead"], []], "the dead"] call _fnc_expectOutcomes;
[2, _helpers select 0] call test_fnc_ask;
[[[], [], ["noSoul"]], "on the living"] call _fnc_expectOutcomes;
[2, {
    [[netId _this, netId player, "spent"], "FF_horror_fnc_confirmShield"] call FF_main_fnc_toServer;
    {[_x, "FF_horror_fnc_soulShieldRequest"] call FF_main_fnc_toServer} forEach [[], [1, 2], [objNull]];
}, _helpers select 0] call rehearsal_fnc_on;
[[[], [], []], "malformed and unasked-for messages"] call _fnc_expectOutcomes;
[[call _fnc_total, "shielded" call test_fnc_state], [[6, 0], false], "no refusal costs or gives a shield"] call test_fnc_expectEqual;

[0, _body] call test_fnc_ask;
[0, _body] call test_fnc_ask;
[2, _body] call test_fnc_ask;
[[["shielded"], ["shielded"], ["busy"]], "two helpers at once"] call _fnc_expectOutcomes;
[0, _body] call test_fnc_ask;
[2, _body] call test_fnc_ask;
[[["shielded"], [], ["alreadyShielded"]], "a retry gets the stored result"] call _fnc_expectOutcomes;
call {
    private _confirm = {[[_this, netId player, "spent"], "FF_horror_fnc_confirmShield"] call FF_main_fnc_toServer};
    private _id = netId _body;
    "after two helpers" call _fnc_revive;
    call rehearsal_fnc_saveLoad;
    [0, _confirm, _id] call rehearsal_fnc_on;
    sleep 1;
};
[_helpers apply {_x call test_fnc_shields}, [[2, 1], [3, 0]], "one shield is spent, even when it is confirmed again"] call test_fnc_expectEqual;

1 call test_fnc_give;
1 call test_fnc_give;
_body = call test_fnc_kill;
["shielded" call test_fnc_state, false, "the next life is not shielded"] call test_fnc_expectEqual;
[2, _body] call test_fnc_ask;
[[[], ["shielded"], ["shielded"]], "the corpse pays"] call _fnc_expectOutcomes;
[[_body call test_fnc_shields, call _fnc_total], [[1, 1], [5, 1]], "the corpse first"] call test_fnc_expectEqual;
["after the corpse paid" call _fnc_revive call test_fnc_shields, [1, 1], "its shield does not come back"] call test_fnc_expectEqual;

_body = call test_fnc_kill;
_body removeItem SHIELD;
sleep 0.5;
["after looting" call _fnc_revive call test_fnc_shields, [0, 1], "nor does one that was looted"] call test_fnc_expectEqual;

// Player 2's confirmation is held up until another helper has paid.
_body = call test_fnc_kill;
[2, _body] call test_fnc_ask;
waitUntil {count (localNamespace getVariable "FF_horror" get "records" get "accounts" get getPlayerUID _body get "soul" get "orders" get "given") == 2};
"FF_horror_fnc_confirmShield" call test_fnc_loseCalls;
sleep 1;
private _order = [netId _body, netId (_helpers select 1), (call FF_main_fnc_sharedTime) + 5];
_order remoteExecCall ["FF_horror_fnc_soulShieldConsume", _helpers select 1];
sleep 10;
"" call test_fnc_loseCalls;
[[_helpers select 1 call test_fnc_shields, "shielded" call test_fnc_state], [[2, 1], false], "paid once for a repeated order, and not confirmed"] call test_fnc_expectEqual;
[0, _body] call test_fnc_ask;
[[["shielded"], ["shielded"], []], "the reservation has lapsed"] call _fnc_expectOutcomes;
[2, {for "_repeat" from 1 to 2 do {[[netId _this, netId player, "spent"], "FF_horror_fnc_confirmShield"] call FF_main_fnc_toServer}}, _body] call rehearsal_fnc_on;
[[[], [], ["refunded"]], "the late confirmation"] call _fnc_expectOutcomes;
[_helpers apply {_x call test_fnc_shields}, [[1, 2], [3, 0]], "it costs no second shield"] call test_fnc_expectEqual;
"after a late confirmation" call _fnc_revive;

_body = call test_fnc_kill;
[2, _body] call test_fnc_ask;
[2, 8] call rehearsal_fnc_stall;
sleep 8;
[[[], ["failed"], ["failed"]], "an order that comes too late"] call _fnc_expectOutcomes;
[call _fnc_total, [4, 2], "is not carried out"] call test_fnc_expectEqual;
