#include "..\..\script_component.hpp"
/*
 * Empties one shield on the server's order, and confirms it. This machine keeps a receipt, so that a
 * repeated order takes no second shield.
 *
 * Arguments:
 * 0: Payer: the body or the helper <OBJECT>
 * 1: The payer's network id <STRING>
 * 2: The body's network id <STRING>
 * 3: When the order lapses, by FF_main_fnc_sharedTime <NUMBER>
 *
 * Public: No
 */

#define PAYMENTS_KEPT 64
if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_payer", "_payerId", "_bodyId", "_deadline"];

private _isCorpse = _payerId == _bodyId;
private _isFit = if (_isCorpse) then {
    FF_horror_soulRunning && {FF_horror_soulState get "body" == _payer} && {FF_horror_soulState get "phase" == "wake"}
} else {
    alive _payer
};
private _hasPaid = FF_horror_payments findIf {_x select [0, 2] isEqualTo [_bodyId, _payerId]} >= 0;
private _answer = switch (true) do {
    case _hasPaid: {"spent"};
    case (!_isFit || {call FF_main_fnc_sharedTime > _deadline}): {"declined"};
    case !([_payer, SHIELD, EMPTY_SHIELD] call FF_horror_fnc_swapItem): {"noShield"};
    default {
        FF_horror_payments pushBack [_bodyId, _payerId, _payer];
        if (count FF_horror_payments > PAYMENTS_KEPT) then {FF_horror_payments deleteAt 0};
        if (_isCorpse) then {[FF_horror_soulState] call FF_horror_fnc_copyShields};
        "spent"
    };
};
[[_bodyId, _payerId, _answer], "FF_horror_fnc_confirmShield"] call FF_main_fnc_toServer;
