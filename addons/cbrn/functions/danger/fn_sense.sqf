#include "..\..\script_component.hpp"
/*
 * Asks the world and the mission's callbacks about a place.
 *
 * Arguments:
 * 0: Unit, or objNull <OBJECT>
 * 1: Position ASL <ARRAY>
 *
 * Return Value:
 * What the extension needs to work out the danger <HASHMAP>
 *
 * Public: No
 */

private _section = STATE_OF(FF_main) get "sections" get "cbrn";
private _settings = _section get "effective";
private _senses = createHashMap;
private _place = _this;

// A callback that asks for the danger itself gets that of the fog and the zones.
if (isNil "_ff_isSensing") then {
    if ("safePredicate" in _settings) then {
        _senses set ["isSafe", [_settings, "safePredicate", _place, false] call FF_cbrn_fnc_consult];
    };
    if (_senses getOrDefault ["isSafe", false]) exitWith {};
    if ("dangerProvider" in _settings) exitWith {
        _senses set ["provided", [_settings, "dangerProvider", _place, 0] call FF_cbrn_fnc_consult];
    };
    if (_settings get "followWorldFog" && "fogTopProvider" in _settings) then {
        _senses set ["fogTop", [_settings, "fogTopProvider", _place, _settings getOrDefault ["fogTopASL", 1e9]] call FF_cbrn_fnc_consult];
    };
};
if (_settings get "followWorldFog") then {_senses set ["fog", fogParams]};
if (_section get "slots" isNotEqualTo []) then {_senses set ["slots", [_section get "slots"] call FF_main_fnc_locateSlots]};
if (FF_cbrn_addedSlots isNotEqualTo []) then {_senses set ["addedSlots", [FF_cbrn_addedSlots] call FF_main_fnc_locateSlots]};
_senses
