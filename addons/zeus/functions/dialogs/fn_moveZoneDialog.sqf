#include "..\..\script_component.hpp"
/*
 * Asks which zone to attach to an object, or to put down at a position.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

params ["_position", "_object"];

[["STR_FF_Zeus_attachTitle", "STR_FF_Zeus_moveTitle"] select isNull _object, _position, {
    params ["_id", "_target"];
    ["changeZone", _id, createHashMapFromArray [["position", _target]]] call FF_zeus_fnc_request;
}, [_object, _position] select isNull _object] call FF_zeus_fnc_chooseZone;
