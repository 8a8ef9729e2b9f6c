#include "..\..\script_component.hpp"
/*
 * Writes entries into this machine's copy of a topic, and tells the listeners what has changed.
 *
 * Arguments:
 * 0: Topic <STRING>
 * 1: Entries, each [key, value]; one with no value is a removal <ARRAY>
 *
 * Public: No
 */

params ["_name", "_entries"];

private _topic = STATE get "topics" get _name;
private _values = _topic get "values";
private _changes = [];
{
    _x params ["_key", "_new"];
    if (isNil "_new") then {
        if (_key in _values) then {_changes pushBack [_key, nil, _values deleteAt _key]};
    } else {
        if (_key in _values && {_values get _key isEqualTo _new}) exitWith {};
        _changes pushBack [_key, _new, _values get _key];
        _values set [_key, _new];
    };
} forEach _entries;

if (_changes isNotEqualTo []) then {
    {_changes call _x} forEach (_topic get "listeners");
};
