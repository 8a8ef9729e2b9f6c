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
    if !(isClass (_attributes >> (_x select 0))) then {continue};
    private _value = [_logic, _x] call FF_main_fnc_readAttribute;
    if (!isNil "_value") then {_pairs pushBack [_x select 0, _value]};
} forEach (FF_main_sections get _name get "table");

// In one step, so that two modules reach every machine in the order in which the server took them.
isNil {
    private _held = FF_main_sections get _name get "module";
    {
        _x params ["_key", "_value"];
        if (_held getOrDefault [_key, _value] isNotEqualTo _value) then {
            [_logic, format ["%1 replaces the value of another module", _key]] call FF_main_fnc_warnOfModule;
        };
    } forEach _pairs;
    [_name, "module", _pairs] call FF_main_fnc_setLayer;
    // The whole layer under one id, since a late joiner gets the queue in no defined order.
    if (isMultiplayer) then {
        [_name, "module", _held toArray false] remoteExecCall ["FF_main_fnc_setLayer", -SERVER_ID, "FF_main_modules_" + _name];
    };
};
