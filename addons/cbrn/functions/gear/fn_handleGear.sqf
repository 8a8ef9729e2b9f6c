#include "..\..\script_component.hpp"
/*
 * Has the extension judge an action on a unit's gear. Actions wait their turn, so that each sees what
 * the last one did.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Action <STRING>
 * 2: Item classes <ARRAY>
 * 3: Gets [outcome, argument] <CODE>
 * 4: Argument <ANY>
 *
 * Return Value:
 * False if it has already failed <BOOL>
 *
 * Public: No
 */

params ["_unit", "_action", ["_items", []], ["_callback", {}], ["_argument", []]];

private _result = [true];
isNil {
    private _turn = (STATE get "gearQueue") pushBack [_unit, _action, _items, _callback, _argument, _result];
    if (_turn == 0) then {call FF_cbrn_fnc_askGear};
};
_result param [0]
