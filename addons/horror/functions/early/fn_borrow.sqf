#include "..\..\script_component.hpp"
/*
 * Keeps properties of a unit at the mod's values, or gives back what the mission last wanted. A value
 * that is found changed was changed by the mission.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Keeps the mission's values by name, from one call to the next <HASHMAP>
 * 2: Keep the mod's values; false gives them back <BOOL>
 * 3: [name, the mod's value, reader of the unit, writer of [unit, value]] for each property <ARRAY>
 *
 * Public: No
 */

params ["_unit", "_wanted", "_isKept", "_properties"];

if (isNull _unit) exitWith {};
{
    _x params ["_name", "_own", "_read", "_write"];
    private _now = _unit call _read;
    private _isNews = !(_name in _wanted) || _now isNotEqualTo _own;
    if (_isNews) then {_wanted set [_name, _now]};
    if (_isNews || !_isKept) then {[_unit, [_wanted get _name, _own] select _isKept] call _write};
} forEach _properties;
