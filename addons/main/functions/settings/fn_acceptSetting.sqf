#include "..\..\script_component.hpp"
/*
 * Checks one value against its row in the generated table.
 *
 * Arguments:
 * 0: Value <ANY>
 * 1: [key, kind, rule] <ARRAY>
 *
 * Return Value:
 * The value in its clean form, or nil <ANY>
 *
 * Public: No
 */

params ["_value", "_row"];
_row params ["", "_kind", "_rule"];

switch (_kind) do {
    case "number": {
        _rule params ["_min", "_max", "_isWhole"];
        if (_value isEqualType 0 && {_value >= _min && _value <= _max}) then {[_value, round _value] select _isWhole};
    };
    case "choice": {
        if (_value isEqualType "") then {_rule param [_rule findIf {_x == _value}]};
    };
    case "names": {
        if (_value isEqualType "") exitWith {_value splitString (",; ""'[]" + toString [9, 10, 13])};
        if (_value isEqualTo [] || {_value isEqualTypeAll ""}) then {_value};
    };
    case "sides": {
        private _words = ["west", "blufor", "east", "opfor", "independent", "resistance", "guer", "civilian", "civ"];
        private _meanings = [west, west, east, east, independent, independent, independent, civilian, civilian];
        private _found = ([[_value], _value] select (_value isEqualType [])) apply {_words find toLower format ["%1", _x]};
        if !(-1 in _found) then {_found apply {_meanings select _x}};
    };
    default {
        if (_value isEqualTypeAny _rule) then {_value};
    };
}
