#include "..\..\script_component.hpp"
/*
 * Opens a zone's size and gas for editing. Only what is changed is sent.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 *
 * Public: No
 */

params ["_position"];

["STR_FF_Zeus_resizeZone", _position, {
    params ["_id"];
    private _zones = (call FF_zeus_fnc_addedZones) select {
        _x get "id" == _id && {[_x get "position"] call FF_zeus_fnc_locate isNotEqualTo []}
    };
    if (_zones isEqualTo []) exitWith {["STR_FF_Zeus_zoneGone", _id] call FF_zeus_fnc_notify};

    private _fields = (_zones call FF_zeus_fnc_zoneFields) + (_zones call FF_zeus_fnc_cloudFields);
    [format [localize "STR_FF_Zeus_zoneTitle", _id], _fields, {
        params ["", "_changes", "_id"];
        if (count _changes == 0) exitWith {["STR_FF_Zeus_unchanged"] call FF_zeus_fnc_notify};
        ["changeZone", _id, _changes] call FF_zeus_fnc_request;
    }, _id] call FF_zeus_fnc_openForm;
}, [], true] call FF_zeus_fnc_chooseZone;
