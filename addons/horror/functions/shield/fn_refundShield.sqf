#include "..\..\script_component.hpp"
/*
 * Gives back a shield that this machine emptied in vain, once.
 *
 * Arguments:
 * 0: The body's network id <STRING>
 * 1: The payer's network id <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_bodyId", "_payerId"];

private _index = (STATE get "payments") find [_bodyId, _payerId];
if (_index < 0) exitWith {};
(STATE get "payments") deleteAt _index;

// A payer that is gone has handed its gear to the next life.
private _payer = [objectFromNetId _payerId, player] select isNull objectFromNetId _payerId;
[_payer, EMPTY_SHIELD, SHIELD] call FF_horror_fnc_swapItem;
[SOUL] call FF_horror_fnc_copyShields;
[_payer, objectFromNetId _bodyId, "refunded"] call FF_horror_fnc_soulShieldResult;
