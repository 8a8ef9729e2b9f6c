#include "..\..\script_component.hpp"
/*
 * Lands gas rounds around a position, the first at once and the others evenly over the time. Each makes one
 * cloud. For the server, or a curator's machine.
 *
 * Arguments:
 * 0: Position, object or marker name <ARRAY, OBJECT or STRING>
 * 1: A zone without position, or a class in gasAmmo (default: the mortar round) <HASHMAP, ARRAY or STRING>
 * 2: Rounds, up to 100 (default: 6) <NUMBER>
 * 3: The radius within which they land, in metres (default: 50) <NUMBER>
 * 4: Seconds from the first to the last (default: 20) <NUMBER>
 *
 * Return Value:
 * Has begun; otherwise a warning says why not. On a client, true says only that it was asked for <BOOL>
 *
 * Example:
 * [markerPos "town", [["radius", 30], ["duration", 90], ["drift", "wind"]], 8, 100, 30] call FF_cbrn_fnc_cbrnBarrage
 *
 * Public: Yes
 */

params [
    ["_target", [], [[], objNull, ""]], ["_zone", "FF_Horror_GasShell_82mm", ["", [], createHashMap]],
    ["_rounds", 6, [0]], ["_spread", 50, [0]], ["_seconds", 20, [0]]
];

if (!isServer) exitWith {
    [[_target, _zone, _rounds, _spread, _seconds], "FF_cbrn_fnc_cbrnBarrage"] call FF_main_fnc_forward;
    true
};
if !(["cbrnBarrage", "FF_cbrn_fnc_cbrnBarrage"] call FF_main_fnc_senderMayCurate) exitWith {false};

// A position may lack its height, which the ground gives anyway.
private _centre = _target;
if !(_target isEqualType []) then {_centre = [[_target]] call FF_main_fnc_locateSlots param [0, []]};
private _isPlace = count _centre in [2, 3] && {_centre isEqualTypeAll 0} && {_centre findIf {!finite _x} < 0};
private _isWithin = {
    params ["_value", "_least", "_most"];
    _value >= _least && _value <= _most
};
private _fault = switch (false) do {
    case _isPlace: {format ["a position, or an object or marker that exists, got %1", _target]};
    case ([_rounds, 1, CBRN_MOST_CLOUDS] call _isWithin): {
        format ["1 to %1 rounds, got %2", CBRN_MOST_CLOUDS, _rounds]
    };
    case ([_spread, 0, 5000] call _isWithin): {format ["a spread of 0 to 5000 m, got %1", _spread]};
    case ([_seconds, 0, 3600] call _isWithin): {format ["0 to 3600 seconds, got %1", _seconds]};
    default {""};
};
if (_fault != "") exitWith {
    [WARN_BAD_VALUE, "cbrnBarrage", "expected " + _fault] call FF_main_fnc_warn;
    false
};

// Unscheduled, since the zone may hold a nil.
private _isUnderWay = false;
isNil {
    private _load = [_zone, []] call FF_main_fnc_encode;
    if (isNil {[_load, [0, 0, 0]] call FF_cbrn_fnc_shapeCloud}) exitWith {};

    _rounds = round _rounds;
    [_centre select [0, 2], _load, _rounds, _spread, _seconds / (_rounds - 1 max 1), CBA_missionTime]
        call FF_cbrn_fnc_dropRound;
    _isUnderWay = true;
};
_isUnderWay
