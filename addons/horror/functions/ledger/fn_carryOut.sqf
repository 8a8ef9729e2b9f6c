#include "..\..\script_component.hpp"
/*
 * Does one thing that the ledger has asked for. Server only.
 *
 * Arguments:
 * 0: Action <HASHMAP>
 *
 * Public: No
 */

params ["_action"];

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
    case "restore": {[_action get "uid", _machine] call FF_horror_fnc_restoreRecord};
    case "outOfLives": {["FF_horror_outOfLives", [[_machine] call FF_main_fnc_playerOf]] call CBA_fnc_localEvent};
    case "wiped": {
        ["FF_horror_wiped", [(_action get "machines") apply {[_x] call FF_main_fnc_playerOf}]] call CBA_fnc_localEvent;
    };
    case "allGone": {
        private _side = [west, east, independent, civilian] select {str _x == _action get "side"};
        ["FF_horror_allGone", _side] call CBA_fnc_localEvent;
    };
};
