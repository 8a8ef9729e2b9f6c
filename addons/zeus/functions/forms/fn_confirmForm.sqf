#include "..\..\script_component.hpp"
/*
 * Hands a confirmed form to its tool. After a typing mistake, the form comes back as it was left.
 *
 * Arguments:
 * 0: The controls' values <ARRAY>
 * 1: The first four arguments of FF_zeus_fnc_openForm <ARRAY>
 *
 * Public: No
 */

params ["_entered", "_form"];
_form params ["", "_fields", "_onConfirm", "_arguments"];

private _values = createHashMap;
private _changes = createHashMap;
{
    _x params ["_key", "_label", "_kind", "_before"];
    private _value = [_x, _entered select _forEachIndex] call FF_zeus_fnc_readValue;
    if (isNil "_value") exitWith {
        [["STR_FF_Zeus_notAHeight", "STR_FF_Zeus_notATime"] select (_kind == "time"), localize (_label select 0)] call FF_zeus_fnc_notify;
        // ZEN closes its dialog after this returns.
        [FF_zeus_fnc_openForm, _form + [_entered]] call CBA_fnc_execNextFrame;
    };
    _values set [_key, _value];
    if (_value isNotEqualTo ([_x, [_kind, _before] call FF_zeus_fnc_showValue] call FF_zeus_fnc_readValue)) then {_changes set [_key, _value]};
} forEach _fields;

if (count _values == count _fields) then {[_values, _changes, _arguments] call _onConfirm};
