#include "..\..\script_component.hpp"
/*
 * Reads what was entered in a field.
 *
 * Arguments:
 * 0: Field <ARRAY>
 * 1: The control's value <ANY>
 *
 * Return Value:
 * The value, or nil for text that is none <ANY>
 *
 * Public: No
 */

params ["_field", "_entered"];
_field params ["", "", "_kind", "", "_details"];

switch (_kind) do {
    case "number": {
        // A slider holds more digits than it shows.
        private _scale = 10 ^ (_details select 2);
        round (_entered * _scale) / _scale
    };
    case "time": {
        private _text = trim _entered regexReplace [",", "."];
        if (_text == "") exitWith {0};
        if !(_text regexMatch "([0-9]{1,4}:[0-5]?[0-9]|[0-9]{1,6})([.][0-9]+)?") exitWith {};
        private _seconds = 0;
        {_seconds = _seconds * 60 + parseNumber _x} forEach (_text splitString ":");
        _seconds
    };
    case "height": {
        private _text = trim _entered regexReplace [",", "."];
        if (_text == "") exitWith {NO_HEIGHT};
        if (_text regexMatch "[-+]?[0-9]{1,6}([.][0-9]+)?(e[-+]?[0-9]{1,3})?") then {parseNumber _text};
    };
    default {_entered};
}
