#include "..\..\script_component.hpp"
/*
 * Opens the dialog for a new sanctuary.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

#define USUAL_RADIUS 75
#define LARGEST_RADIUS 1000
params ["_position", "_object"];

private _fields = [
    ["name", ["STR_FF_Zeus_name"], "text", ""],
    ["radius", ["STR_FF_Zeus_radius"], "number", USUAL_RADIUS, [1, LARGEST_RADIUS, 0, ASLToAGL _position]]
];
if (!isNull _object) then {_fields pushBack ["follows", ["STR_FF_Zeus_follow"], "flag", true]};

["STR_FF_Zeus_addSanctuary", _fields, {
    params ["_values", "", "_places"];
    private _place = _places select (_values getOrDefault ["follows", false]);
    ["addSanctuary", _values get "name", _place, _values get "radius"] call FF_zeus_fnc_request;
}, [_position, _object]] call FF_zeus_fnc_openForm;
