#include "..\..\script_component.hpp"
/*
 * Turns a module's attributes into settings on every machine, late joiners included, and asks for their
 * system. An attribute counts if it is named after a setting and is not left at its default. Server only.
 *
 * Arguments:
 * 0: Module <OBJECT>
 * 1: Section name <STRING>
 * 2: Further [key, value] pairs <ARRAY>
 *
 * Public: No
 */

params ["_logic", "_name", "_pairs"];

private _attributes = configOf _logic >> "Attributes";
{
    _x params ["_key"];
    if !(isClass (_attributes >> _key)) then {continue};
    private _value = [_logic, _x] call FF_main_fnc_readAttribute;
    if (!isNil "_value") then {_pairs pushBack [_key, _value]};
} forEach (STATE get "sections" get _name get "table");

// In one step, so that two modules cannot undo each other's keys.
isNil {
    private _layer = +(STATE get "sections" get _name get "module");
    {
        _x params ["_key", "_value"];
        if (_layer getOrDefault [_key, _value] isNotEqualTo _value) then {
            [WARN_CONFLICT, _logic, format ["%1 replaces the value of another module", _key]] call FF_main_fnc_warnOfModule;
        };
    } forEach _pairs;
    _layer insert _pairs;
    ["modules", _name, _layer toArray false] call FF_main_fnc_share;
};
