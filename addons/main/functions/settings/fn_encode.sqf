#include "..\..\script_component.hpp"
/*
 * Copies a user's value into one that toJSON can write. An object, or a marker name under the key
 * "position", becomes a slot. Anything else that JSON lacks is replaced by its type's name.
 *
 * Arguments:
 * 0: Value <ANY>
 * 1: Gets the objects and markers, each at its slot's index <ARRAY>
 * 2: The key that the value stands under <STRING>
 * 3: Depth so far <NUMBER>
 *
 * Return Value:
 * The copy <ANY>
 *
 * Public: No
 */

#define DEEPEST 12
params ["_value", "_slots", ["_key", ""], ["_depth", 0]];

if (isNil "_value") exitWith {};
// Most values are numbers, alone, in a position or in a pair.
if (_value isEqualType 0 || {_value isEqualTypeAll 0} || {_value isEqualTypeArray ["", 0]}) exitWith {_value};

private _type = typeName _value;
if (_type == "OBJECT" || {_type == "STRING" && _key == "position"}) exitWith {
    ["$type", "$slot"] createHashMapFromArray [_type, _slots pushBack _value]
};
if (_type in ["BOOL", "STRING"]) exitWith {_value};
if (_type == "SIDE") exitWith {str _value};
if (_depth > DEEPEST || {!(_type in ["ARRAY", "HASHMAP"])}) exitWith {createHashMapFromArray [["$type", _type]]};

if (_type == "HASHMAP") exitWith {
    createHashMapFromArray (_value apply {
        private _name = format ["%1", _x];
        [_name, [_y, _slots, _name, _depth + 1] call FF_main_fnc_encode]
    })
};
if (count _value == 2 && {_value isEqualTypeParams [""]}) exitWith {
    [_value select 0, [_value select 1, _slots, _value select 0, _depth + 1] call FF_main_fnc_encode]
};
_value apply {[_x, _slots, "", _depth + 1] call FF_main_fnc_encode}
