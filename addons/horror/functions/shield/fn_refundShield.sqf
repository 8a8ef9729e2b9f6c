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

private _index = FF_horror_payments findIf {_x select [0, 2] isEqualTo [_bodyId, _payerId]};
if (_index < 0) exitWith {};
private _payment = FF_horror_payments deleteAt _index;

// A payer that is gone has handed its gear to the next life.
private _payer = [_payment select 2, player] select isNull (_payment select 2);
[_payer, EMPTY_SHIELD, SHIELD] call FF_horror_fnc_swapItem;
if (!isNil "FF_horror_soulState") then {[FF_horror_soulState] call FF_horror_fnc_copyShields};
[_payer, objectFromNetId _bodyId, "refunded"] call FF_horror_fnc_showOutcome;
