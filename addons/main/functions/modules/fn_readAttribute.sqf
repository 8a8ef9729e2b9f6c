#include "..\..\script_component.hpp"
/*
 * Reads a module's attribute as it was typed, and warns if it is wrong.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 1: [attribute, kind, rule], like a row of the settings table <ARRAY>
 *
 * Return Value:
 * The value, or nil if it is left at its default or wrong <ANY>
 *
 * Public: No
 */

params ["_logic", "_row"];
_row params ["_name", "_kind", "_rule"];

private _typed = _logic getVariable [_name, ""];
private _value = _typed;
if (_typed isEqualType "") then {_value = trim _typed};
if (_value isEqualType "" && {toLower _value in ["", "default"]}) exitWith {};

if (_value isEqualType "") then {
    _value = switch (true) do {
        // A comma before three digits may mean thousands, so only shorter decimals take one.
        case (_kind == "number" && {_value regexMatch "-?(\d+\.?\d*|\.\d+|\d*,\d\d?)"}): {parseNumber (_value regexReplace [",", "."])};
        case (_kind == "sides"): {[_value, [_name, "names"]] call FF_main_fnc_acceptSetting};
        case (_kind == "type" && {toLower _value in ["on", "off"]}): {_value == "on"};
        default {_value};
    };
};
private _clean = [_value, _row] call FF_main_fnc_acceptSetting;
if (!isNil "_clean") exitWith {
    if (_kind == "number" && _clean isNotEqualTo _value) then {
        private _text = format ["%1: %2 is not a whole number, so %3 is used", _name, _value, _clean];
        [WARN_BAD_VALUE, _logic, _text] call FF_main_fnc_warnOfModule;
    };
    _clean
};

private _expected = switch (_kind) do {
    case "number": {format ["a number from %1 to %2", _rule select 0, _rule select 1]};
    case "choice": {"one of " + (_rule joinString ", ")};
    case "sides": {"any of west, east, independent, civilian"};
    case "names": {"class names"};
    default {"on or off"};
};
[WARN_BAD_VALUE, _logic, format ["%1 is left out: expected %2, got %3", _name, _expected, str _typed]] call FF_main_fnc_warnOfModule;
nil
