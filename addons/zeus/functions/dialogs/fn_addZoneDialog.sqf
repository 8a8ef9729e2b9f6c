#include "..\..\script_component.hpp"
/*
 * Opens the dialog for a new gas zone.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

#define USUAL_RADIUS 50
params ["_position", "_object"];

private _fields = [["name", ["STR_FF_Zeus_name", "STR_FF_Zeus_nameTip"], "text", ""]];
private _zone = createHashMapFromArray [["position", _position], ["radius", USUAL_RADIUS]];
_fields append ([_zone] call FF_zeus_fnc_zoneFields);
if (!isNull _object) then {
    _fields pushBack ["follows", ["STR_FF_Zeus_follow", "STR_FF_Zeus_followTip"], "flag", true];
};
_fields append ([createHashMap] call FF_zeus_fnc_cloudFields);

["STR_FF_Zeus_addZone", _fields, {
    params ["_values", "", "_place"];
    _values set ["position", _place select (_values getOrDefault ["follows", false])];
    _values deleteAt "follows";
    private _name = _values deleteAt "name";
    ["addZone", _name, _values] call FF_zeus_fnc_request;
}, [_position, _object]] call FF_zeus_fnc_openForm;
