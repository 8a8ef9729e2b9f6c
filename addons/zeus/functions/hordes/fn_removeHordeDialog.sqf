#include "..\..\script_component.hpp"
/*
 * Asks which horde to remove, with the nearest first.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

params ["_position"];

private _rows = [] call FFATM_fnc_getHordes apply {
    private _distance = selectMin (_x get "units" apply {_x distance2D _position});
    private _text = localize "STR_FF_Zeus_hordeEntry";
    [_distance, _x get "id", format [_text, _x get "id", _x get "pool", count (_x get "units"), round _distance]]
};
if (_rows isEqualTo []) exitWith {["STR_FF_Zeus_noHordes"] call FF_zeus_fnc_notify};
_rows sort true;

private _entries = _rows apply {_x select [1]};
_entries pushBack ["all", localize "STR_FF_Zeus_allHordes"];
["STR_FF_Zeus_removeHorde", [["id", ["STR_FF_Zeus_horde"], "list", "", _entries]], {
    params ["_values"];
    ["removeHorde", _values get "id"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
