#include "..\..\script_component.hpp"
/*
 * Puts a payer's answer to the ledger, and does as it says. Server only.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: The payer's network id <STRING>
 * 2: Answer <STRING>
 * 3: The machine that answered <NUMBER>
 * 4: Attempts so far <NUMBER>
 *
 * Public: No
 */

#define RECEIPTS_KEPT 256
#define MOST_ATTEMPTS 20
#define RETRY_SECONDS 0.5
params ["_bodyId", "_payerId", "_answer", "_machine"];

private _record = [_bodyId] call FF_horror_fnc_findRecord;
((_record getOrDefault ["orders", createHashMap]) getOrDefault [_payerId, []]) params [["_ordered", NOBODY], ["_helper", objNull]];
private _isWanted = _ordered == _machine && {_record get "phase" == "wake"} && {!(_record get "shielded")};
private _confirmation = ["body", "payer", "answer", "isWanted"] createHashMapFromArray [_bodyId, _payerId, _answer, _isWanted];

[FF_horror_ledger, "soul.shieldConfirm", _confirmation, {
    params ["_verdict", "_case"];
    _case params ["_arguments", "_record", "_helper"];
    _arguments params ["_bodyId", "_payerId", "", "_machine"];
    switch (_verdict get "action") do {
        case "order": {[_record, _verdict] call FF_horror_fnc_orderShield};
        case "refund": {[[_bodyId, _payerId], "FF_horror_fnc_refundShield", _machine] call FF_main_fnc_toMachine};
        case "announce": {
            private _outcome = _verdict get "outcome";
            if (_outcome == "shielded") then {
                FF_horror_receipts pushBack (["body", "payer"] createHashMapFromArray [_bodyId, _payerId]);
                if (count FF_horror_receipts > RECEIPTS_KEPT) then {FF_horror_receipts deleteAt 0};
                _record set ["shielded", true];
                [_record] call FF_horror_fnc_publishRecord;
            };
            private _machines = [_record get "machine", [_helper] call FF_horror_fnc_machineOf];
            {
                [[_helper, _record get "body", _outcome], "FF_horror_fnc_soulShieldResult", _x] call FF_main_fnc_toMachine;
            } forEach (_machines arrayIntersect _machines);
        };
    };
}, [_this, _record, _helper], {
    (_this select 1 select 0) params ["_bodyId", "_payerId", "_answer", "_machine", "_attempts"];
    if (_attempts < MOST_ATTEMPTS) exitWith {
        [FF_horror_fnc_settleShield, [_bodyId, _payerId, _answer, _machine, _attempts + 1], RETRY_SECONDS] call CBA_fnc_waitAndExecute;
    };
    // With no ledger the shield has bought nothing, unless it had been accepted before.
    if (FF_horror_receipts findIf {_x get "body" == _bodyId && {_x get "payer" == _payerId}} < 0) then {
        _this select 1 select 1 getOrDefault ["orders", createHashMap] deleteAt _payerId;
        [[_bodyId, _payerId], "FF_horror_fnc_refundShield", _machine] call FF_main_fnc_toMachine;
    };
}] call FF_main_fnc_request;
