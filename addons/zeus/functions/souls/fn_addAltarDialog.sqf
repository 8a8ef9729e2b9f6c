#include "..\..\script_component.hpp"
/*
 * Opens the dialog that places an altar.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object that it is to follow, or objNull <OBJECT>
 *
 * Public: No
 */

["STR_FF_Zeus_addAltar", [["isExact", ["STR_FF_Zeus_altarExact", "STR_FF_Zeus_altarExactTip"], "flag", false]], {
    params ["_values", "", "_where"];
    _where params ["_position", "_object"];
    // An object's own position is inside it, so an exact altar is always where Zeus clicked.
    private _place = [_object, _position] select (isNull _object || {_values get "isExact"});
    ["addAltar", _place, _values get "isExact"] call FF_zeus_fnc_request;
}, _this] call FF_zeus_fnc_openForm;
