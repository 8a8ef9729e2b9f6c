#include "..\..\script_component.hpp"
/*
 * Empties one shield on the server's order, and confirms it. This machine keeps a receipt, so that a
 * repeated order takes no second shield.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: The payer's: that body, or the helper <STRING>
 * 2: When the order lapses, by FF_main_fnc_sharedTime <NUMBER>
 *
 * Public: No
 */

#define PAYMENTS_KEPT 64
if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_bodyId", "_payerId", "_deadline"];

private _payer = objectFromNetId _payerId;
private _isWaitingBody = IS_RUNNING && {SOUL get "body" == _payer} && {SOUL get "phase" == "wake"};
private _isFit = [alive _payer, _isWaitingBody] select (_payerId == _bodyId);
private _payments = STATE get "payments";
private _hasPaid = [_bodyId, _payerId] in _payments;

private _answer = switch (true) do {
    case _hasPaid: {"spent"};
    case (!_isFit || {call FF_main_fnc_sharedTime > _deadline}): {"declined"};
    case !([_payer, SHIELD, EMPTY_SHIELD] call FF_horror_fnc_swapItem): {"noShield"};
    default {
        if (_payments pushBack [_bodyId, _payerId] >= PAYMENTS_KEPT) then {_payments deleteAt 0};
        [SOUL] call FF_horror_fnc_copyShields;
        "spent"
    };
};
[[_bodyId, _payerId, _answer], "FF_horror_fnc_confirmShield"] call FF_main_fnc_toServer;
