#include "..\..\script_component.hpp"
/*
 * Keeps the records that the ledger has changed, shares them, and does as it says. Server only.
 *
 * Arguments:
 * 0: The ledger's answer <HASHMAP>
 *
 * Public: No
 */

params ["_update"];

private _accounts = _update get "changed" get "accounts";
(STATE get "accounts") merge [_accounts, true];
{[_x] call FF_horror_fnc_shareSoul} forEach _accounts;

{
    private _action = _x;
    (["machine", "body", "payer"] apply {_action getOrDefault [_x, ""]}) params ["_machine", "_bodyId", "_payerId"];
    switch (_action get "kind") do {
        case "order": {
            private _deadline = (call FF_main_fnc_sharedTime) + (_action get "seconds");
            [[_bodyId, _payerId, _deadline], "FF_horror_fnc_soulShieldConsume", _machine] call FF_main_fnc_toMachine;
        };
        case "refund": {[[_bodyId, _payerId], "FF_horror_fnc_refundShield", _machine] call FF_main_fnc_toMachine};
        case "refundBody": {[objectFromNetId _bodyId, EMPTY_SHIELD, SHIELD] call FF_horror_fnc_swapItem};
        case "tell": {
            private _result = [objectFromNetId (_action get "helper"), objectFromNetId _bodyId, _action get "outcome"];
            [_result, "FF_horror_fnc_soulShieldResult", _machine] call FF_main_fnc_toMachine;
        };
    };
} forEach (_update get "actions");
