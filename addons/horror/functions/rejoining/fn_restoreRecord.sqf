#include "..\..\script_component.hpp"
/*
 * Moves a remembered death to the player's new machine. Their new unit stands in it as an early unit
 * does, and the old body makes way for that unit's. Server only.
 *
 * Arguments:
 * 0: UID <STRING>
 * 1: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_uid", "_machine"];

private _unit = [_machine] call FF_main_fnc_playerOf;
// They have left again while the ledger was catching up.
if (isNull _unit) exitWith {["left", [["machine", _machine], ["emptyShields", 0]]] call FF_horror_fnc_bookEvent};
// They have died while the ledger was catching up, and that death stands.
if (_machine in (STATE get "deaths")) exitWith {};
// rememberDead was turned on while they were away, so they stay alive.
if !(_uid in (STATE get "absent")) exitWith {
    ["returned", [["player", _unit call FF_horror_fnc_describeUnit]]] call FF_horror_fnc_bookEvent;
};
private _death = (STATE get "absent") deleteAt _uid;

[_death, _machine] call FF_horror_fnc_orderDeath;
_death insert [
    ["machine", _machine], ["body", objNull], ["earlyId", netId _unit], ["wanted", createHashMap],
    ["isRestored", true], ["isFresh", false]
];
(STATE get "deaths") set [_machine, _death];
[_uid] call FF_horror_fnc_shareSoul;
