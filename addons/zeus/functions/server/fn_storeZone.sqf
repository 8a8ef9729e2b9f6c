#include "..\..\script_component.hpp"
/*
 * Checks a curator's fields, lays them over a zone and shares it. The library checks them again, but it
 * may be missing, and its reasons stay in the server's RPT.
 *
 * Arguments:
 * 0: Id <STRING>
 * 1: The zone so far <HASHMAP>
 * 2: Fields <HASHMAP>
 *
 * Return Value:
 * A message for the sender, as [stringtable key, arguments...] <ARRAY>
 *
 * Public: No
 */

#define FARTHEST 1e9
#define LONGEST_AGENT 40
params ["_id", "_zone", "_fields"];

// The extension judges the zone. This finds the field to name to the curator, in their language.
private _fnc_isMeasure = {[_this] call FF_zeus_fnc_isFinite && {abs _this <= FARTHEST}};
private _pairs = _fields toArray false;
private _wrong = _pairs findIf {
    _x params ["_key", ["_value", false]];
    private _isRight = switch (true) do {
        case (_key isEqualTo "position"): {
            if (_value isEqualType objNull) exitWith {!isNull _value};
            _value isEqualTypeArray [0, 0, 0] && {_value findIf {!(_x call _fnc_isMeasure)} < 0}
        };
        case (_key in ["radius", "innerRadius", "strength", "duration"]): {
            if (_value call _fnc_isMeasure) then {_value >= 0} else {false}
        };
        case (_key in ["minASL", "maxASL"]): {_value isEqualTo NO_HEIGHT || {_value call _fnc_isMeasure}};
        case (_key isEqualTo "agent"): {_value isEqualType "" && {count _value <= LONGEST_AGENT}};
        case (_key isEqualTo "drift"): {_value in [NO_DRIFT, "wind"]};
        default {false};
    };
    !_isRight
};
if (_wrong >= 0) exitWith {
    (_pairs select _wrong) params ["_key"];
    ["STR_FF_Zeus_wrongField", format ["%1", _key] select [0, 40]]
};

// A cloud that is moved keeps its height over the ground, or a hill would bury it.
if ("position" in _fields && "position" in _zone && {"duration" in _zone || "drift" in _zone}) then {
    ([_zone, _fields] apply {_x get "position"} apply {
        if (_x isEqualType []) then {continueWith getTerrainHeightASL _x};
        getTerrainHeightASL ([[_x]] call FF_main_fnc_locateSlots param [0, [0, 0]])
    }) params ["_oldGround", "_newGround"];
    {_zone set [_x, (_zone get _x) + _newGround - _oldGround]} forEach (["minASL", "maxASL"] select {_x in _zone});
};

// A field that is left at its default is not stored.
private _defaults = [
    ["minASL", NO_HEIGHT], ["maxASL", NO_HEIGHT], ["agent", "toxic"], ["duration", 0], ["drift", NO_DRIFT]
];
{
    if ([_x, _y] in _defaults) then {_zone deleteAt _x} else {_zone set [_x, _y]};
} forEach _fields;

// A curator's duration counts from now.
if (_fields getOrDefault ["duration", 0] > 0) then {
    _zone set ["duration", (_zone getOrDefault ["age", 0]) + (_fields get "duration")];
};
private _missing = ["position", "radius"] select {!(_x in _zone)};
if (_missing isNotEqualTo []) exitWith {["STR_FF_Zeus_wrongField", _missing param [0]]};
if ((_zone getOrDefault ["minASL", -FARTHEST]) > (_zone getOrDefault ["maxASL", FARTHEST])) exitWith {
    ["STR_FF_Zeus_floorAboveCeiling"]
};

[["STR_FF_Zeus_zoneRefused", "STR_FF_Zeus_zoneSet"] select ([_id, _zone] call FF_cbrn_fnc_cbrnAddZone), _id]
