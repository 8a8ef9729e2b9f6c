#include "..\..\script_component.hpp"
/*
 * Finds what only the game can tell of an area. The area may be wrong in any way; the extension judges that.
 *
 * Arguments:
 * 0: Area, as the mission wrote it <ANY>
 *
 * Return Value:
 * The height of the ground or the sea under it; if it follows something, also how far it can reach, and
 * the object or marker <ARRAY>
 *
 * Public: No
 */

params [["_area", []]];

private _fields = createHashMapFromArray (([_area] call FF_main_fnc_toPairs) apply {
    _x params ["_key", ["_value", false]];
    [toLower _key, _value]
});
private _position = _fields getOrDefault ["position", false];
if !(_position isEqualTypeAny [objNull, ""]) exitWith {
    private _isPosition = _position isEqualTypeArray [0, 0, 0] || {_position isEqualTypeArray [0, 0]};
    [if (_isPosition) then {getTerrainHeightASL _position max 0} else {0}]
};

private _sizes = [_fields getOrDefault ["radius", 0]] + (flatten [_fields getOrDefault ["area", []]] select [0, 2]);
([[_position]] call FF_main_fnc_locateSlots) params [["_centre", [0, 0, 0]]];
[getTerrainHeightASL _centre max 0, vectorMagnitude (_sizes apply {[0, _x] select (_x isEqualType 0)}), _position]
