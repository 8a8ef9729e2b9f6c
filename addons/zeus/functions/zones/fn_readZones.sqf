#include "..\..\script_component.hpp"
/*
 * Reads zones as missions write them, and leaves out those that have no place or size.
 *
 * Arguments:
 * 0: [id, definition] for each <ARRAY>
 *
 * Return Value:
 * HashMaps of id, position, radius and the optional numbers <ARRAY>
 *
 * Public: No
 */

params ["_given"];

private _numbers = ["radius", "innerRadius", "strength", "minASL", "maxASL"];
private _isPlace = {
    _this isEqualTypeAny [objNull, ""] || {_this isEqualTypeArray [0, 0, 0]} || {_this isEqualTypeArray [0, 0]}
};
private _zones = _given apply {
    _x params ["_id", ["_definition", []]];
    private _zone = createHashMapFromArray [["id", _id]];
    {
        _x params ["_name", ["_value", false]];
        private _index = _numbers findIf {_x == _name};
        if (_index >= 0 && {[_value] call FF_zeus_fnc_isFinite}) then {_zone set [_numbers select _index, _value]};
        if (_name == "position" && {_value call _isPlace}) then {_zone set ["position", _value]};
    } forEach ([_definition] call FF_main_fnc_toPairs);
    _zone
};
_zones select {"position" in _x && {_x getOrDefault ["radius", -1] >= 0}}
