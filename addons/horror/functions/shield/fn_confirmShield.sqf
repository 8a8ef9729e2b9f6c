#include "..\..\script_component.hpp"
/*
 * Takes a payer's answer to an order. Server only.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: The payer's network id <STRING>
 * 2: "spent", "noShield" or "declined" <STRING>
 *
 * Public: No
 */

#define PATIENCE 10
if !(_this isEqualTypeArray ["", "", ""]) exitWith {};
params ["_bodyId", "_payerId", "_answer"];
if !(_answer in ["spent", "noShield", "declined"]) exitWith {};

["shieldConfirmed", [
    ["now", CBA_missionTime], ["body", _bodyId], ["payer", _payerId], ["answer", _answer],
    ["machine", call FF_main_fnc_sender]
], PATIENCE, {
    params ["_fields"];
    // With no ledger the shield has bought nothing, unless it had been accepted before.
    private _payment = [_fields get "body", _fields get "payer"];
    private _receipts = flatten (values (STATE get "records" get "accounts") apply {_x get "receipts"});
    if (_receipts findIf {[_x get "body", _x get "payer"] isEqualTo _payment} >= 0) exitWith {};
    [_payment, "FF_horror_fnc_refundShield", _fields get "machine"] call FF_main_fnc_toMachine;
}] call FF_horror_fnc_bookEvent;
