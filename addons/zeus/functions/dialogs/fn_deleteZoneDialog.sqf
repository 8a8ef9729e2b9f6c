#include "..\..\script_component.hpp"
/*
 * Asks which zone to delete.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

params ["_position"];

["STR_FF_Zeus_deleteZone", _position, {
    params ["_id"];
    ["deleteZone", _id] call FF_zeus_fnc_request;
}] call FF_zeus_fnc_chooseZone;
