#include "..\..\script_component.hpp"
/*
 * Reads a gas zone module's agent, duration and drift. The extension names what is wrong with the texts.
 *
 * Arguments:
 * Module <OBJECT>
 *
 * Return Value:
 * Pairs for the zone; none for what is left empty <ARRAY>
 *
 * Public: No
 */

#define LONGEST 1000000

private _logic = _this;
private _pairs = [];
{
    private _value = [_logic, _x] call FF_main_fnc_readAttribute;
    if (isNil "_value" || {toLower format ["%1", _value] in ["0", "none"]}) then {continue};

    // A velocity is typed as "2, -1", with or without brackets.
    _x params ["_name"];
    if (_name == "drift" && {_value regexMatch "\[?\s*-?[0-9.]+[\s,;]+-?[0-9.]+\s*\]?"}) then {
        _value = _value splitString "[], ;" apply {parseNumber _x};
    };
    _pairs pushBack [_name, _value];
} forEach [["agent", "type", [""]], ["duration", "number", [0, LONGEST, false]], ["drift", "type", [""]]];
_pairs
