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

#define LONGEST_ID 64
if !(_this isEqualTypeParams ["", "", ""]) exitWith {};
params ["_bodyId", "_payerId", "_answer"];

if (!(_answer in ["spent", "noShield", "declined"]) || {count _bodyId + count _payerId > LONGEST_ID}) exitWith {};
[_bodyId, _payerId, _answer, call FF_main_fnc_sender, 0] call FF_horror_fnc_settleShield;
