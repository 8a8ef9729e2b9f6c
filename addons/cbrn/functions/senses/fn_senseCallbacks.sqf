#include "..\..\script_component.hpp"
/*
 * Asks the mission's callbacks about a place.
 *
 * Arguments:
 * 0: Unit, or objNull <OBJECT>
 * 1: Position ASL <ARRAY>
 * 2: Senses <HASHMAP>
 *
 * Public: No
 */

params ["_unit", "_position", "_senses"];

// A callback that asks for the danger itself gets that of the fog and the zones.
if (!isNil "_ff_isSensing") exitWith {};
private _settings = STATE get "settings";
private _ask = {
    params ["_sense", "_key", "_fallback"];
    if !(_key in _settings) exitWith {};
    _senses set [_sense, [_settings, _key, [_unit, _position], _fallback] call FF_cbrn_fnc_consult];
};

["isSafe", "safePredicate", false] call _ask;
if (_senses getOrDefault ["isSafe", false]) exitWith {};
["provided", "dangerProvider", 0] call _ask;
if (_settings get "followWorldFog" && {!("provided" in _senses)}) then {
    ["fogTop", "fogTopProvider", _settings getOrDefault ["fogTopASL", 1e9]] call _ask;
};
