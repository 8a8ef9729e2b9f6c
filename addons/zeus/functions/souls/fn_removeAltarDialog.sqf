#include "..\..\script_component.hpp"
/*
 * Opens the dialog that removes one of the nearest altars.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

#define MOST_LISTED 50
params ["_position"];

private _places = (call FF_horror_fnc_getAltars) apply {_x param [0]};
if (_places isEqualTo []) exitWith {["STR_FF_Zeus_noAltar"] call FF_zeus_fnc_notify};

private _order = [];
{_order pushBack [_position distance2D ([_x] call FF_horror_fnc_toPosition), _forEachIndex]} forEach _places;
_order sort true;

private _entries = (_order select [0, MOST_LISTED]) apply {
    _x params ["_distance", "_index"];
    private _place = _places select _index;
    private _name = switch (typeName _place) do {
        case "OBJECT": {getText (configOf _place >> "displayName")};
        case "STRING": {_place};
        default {localize "STR_FF_Zeus_altar"};
    };
    private _bearing = round (_position getDir ([_place] call FF_horror_fnc_toPosition));
    [_index, format [localize "STR_FF_Zeus_altarEntry", _name, round _distance, _bearing]]
};

["STR_FF_Zeus_removeAltar", [["index", ["STR_FF_Zeus_altar"], "list", -1, _entries]], {
    params ["_values", "", "_places"];
    ["removeAltar", _places select (_values get "index")] call FF_zeus_fnc_request;
}, _places] call FF_zeus_fnc_openForm;
