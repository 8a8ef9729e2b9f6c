#include "..\..\script_component.hpp"
/*
 * Asks which sanctuary to delete, with the nearest first.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

params ["_position"];

private _rows = [] call FFATM_fnc_getSanctuaries select {"id" in _x} apply {
    private _distance = _x get "position" distance2D _position;
    [_distance, _x get "id", format [localize "STR_FF_Zeus_sanctuaryEntry", _x get "id", round _distance]]
};
if (_rows isEqualTo []) exitWith {["STR_FF_Zeus_noSanctuaries"] call FF_zeus_fnc_notify};
_rows sort true;

["STR_FF_Zeus_deleteSanctuary", [["id", ["STR_FF_Zeus_sanctuary"], "list", "", _rows apply {_x select [1]}]], {
    params ["_values"];
    ["deleteSanctuary", _values get "id"] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_openForm;
