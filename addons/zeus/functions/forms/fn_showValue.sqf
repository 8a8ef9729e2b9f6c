#include "..\..\script_component.hpp"
/*
 * Gives a field's value as its control holds it.
 *
 * Arguments:
 * 0: Kind <STRING>
 * 1: Value <ANY>
 *
 * Return Value:
 * The value, or text for a typed field <ANY>
 *
 * Public: No
 */

params ["_kind", "_value"];

switch (_kind) do {
    case "time": {[_value] call FF_zeus_fnc_formatTime};
    case "height": {format ["%1", _value]};
    default {_value};
}
