#include "..\..\script_component.hpp"
/*
 * Asks which of the added zones is meant, with the nearest centre first.
 *
 * Arguments:
 * 0: Title <STRING>
 * 1: Position ASL <ARRAY>
 * 2: Gets [id, arguments] <CODE>
 * 3: Arguments <ANY>
 * 4: Don't ask where only one zone covers the position <BOOL>
 *
 * Public: No
 */

#define MOST_LISTED 100
params ["_title", "_position", "_onChosen", ["_arguments", []], ["_mayGuess", false]];

private _zones = [call FF_zeus_fnc_addedZones, _position, MOST_LISTED, false] call FF_zeus_fnc_nearestZones;
if (_zones isEqualTo []) exitWith {["STR_FF_Zeus_noZones"] call FF_zeus_fnc_notify};

private _fnc_distance = {([_this get "position"] call FF_zeus_fnc_locate) distance2D _position};
private _covering = _zones select {_x call _fnc_distance <= _x get "radius"};
(_covering + _zones) params ["_likeliest"];
if (_mayGuess && {count _covering == 1}) exitWith {[_likeliest get "id", _arguments] call _onChosen};

private _entries = _zones apply {
    private _id = _x get "id";
    [_id, format [localize "STR_FF_Zeus_zoneEntry", _id, round (_x get "radius"), round (_x call _fnc_distance)]]
};
[_title, [["id", ["STR_FF_Zeus_zone"], "list", _likeliest get "id", _entries]], {
    params ["_values", "", "_next"];
    _next params ["_onChosen", "_arguments"];
    // It may open a dialog, and ZEN has yet to close this one.
    [_onChosen, [_values get "id", _arguments]] call CBA_fnc_execNextFrame;
}, [_onChosen, _arguments]] call FF_zeus_fnc_openForm;
