#include "..\..\script_component.hpp"
/*
 * Opens a ZEN dialog on the given values, never on those that ZEN remembers. A field is
 * [key, [label, tooltip], kind, value, details], with these kinds and details:
 * "flag", "text", "time" and "height" have none; "choice" and "list" have [[value, label], ...];
 * "number" has [min, max, decimals, centre of a circle to preview (optional)].
 *
 * Arguments:
 * 0: Title <STRING>
 * 1: Fields <ARRAY>
 * 2: Gets [all values, the changed ones, arguments], the first two by key <CODE>
 * 3: Arguments <ANY>
 * 4: What was entered before, to show again <ARRAY>
 *
 * Public: No
 */

#define LIST_LINES 8
params ["_title", "_fields", "_onConfirm", ["_arguments", []], ["_entered", []]];

if (isNull ZEUS_DISPLAY) exitWith {};

private _rows = [];
{
    _x params ["", "_label", "_kind", "_value", ["_details", []]];
    private _shown = _entered param [_forEachIndex, [_kind, _value] call FF_zeus_fnc_showValue];
    private _control = switch (_kind) do {
        case "flag": {["CHECKBOX", [_shown]]};
        case "choice";
        case "list": {
            private _values = _details apply {_x select 0};
            private _entries = [_values, _details apply {_x select 1}, (_values find _shown) max 0];
            [["COMBO", _entries], ["LIST", _entries + [count _values min LIST_LINES]]] select (_kind == "list")
        };
        case "number": {
            _details params ["_min", "_max", "_decimals", ["_centre", objNull]];
            // A script may have set a value beyond the usual range, and the slider would cut it.
            [["SLIDER:RADIUS", "SLIDER"] select (_centre isEqualTo objNull), [_min min _value, _max max _value, _shown, _decimals, _centre]]
        };
        default {["EDIT", [_shown]]};
    };
    _rows pushBack [_control select 0, _label, _control select 1, true];
} forEach _fields;

[_title, _rows, FF_zeus_fnc_confirmForm, {}, [_title, _fields, _onConfirm, _arguments], "FF_zeus_form"] call zen_dialog_fnc_create;
