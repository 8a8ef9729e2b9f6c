#include "..\..\script_component.hpp"
/*
 * Opens the dialog that sends a horde to a place.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

#define LARGEST_SIZE 60
params ["_position", "_object"];

private _pools = call FFATM_fnc_getHordePools;
if (_pools isEqualTo []) exitWith {["STR_FF_Zeus_noPools"] call FF_zeus_fnc_notify};

private _usualPool = _pools select ((_pools findIf {_x == "default"}) max 0);
private _usualSize = call FFATM_fnc_getConfig get "hordeSize";
["STR_FF_Zeus_horde", [
    ["pool", ["STR_FF_Zeus_pool"], "choice", _usualPool, _pools apply {[_x, _x]}],
    ["size", ["STR_FF_Zeus_size", "STR_FF_Zeus_sizeTip"], "number", _usualSize, [1, LARGEST_SIZE, 0]]
], {
    params ["_values", "", "_place"];
    _place params ["_position", "_object"];
    ["STR_FF_Zeus_sentToDirector"] call FF_zeus_fnc_notify;
    [[_object, _position] select isNull _object, _values get "pool", _values get "size"] call FFATM_fnc_spawnHorde;
}, [_position, _object]] call FF_zeus_fnc_openForm;
