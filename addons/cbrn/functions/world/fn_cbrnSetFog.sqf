#include "..\..\script_component.hpp"
/*
 * Sets the fog layer on every machine, over the mission's own settings. Each call replaces the last, and
 * an empty one hands the layer back to the mission. Server only.
 *
 * Arguments:
 * 0: Any of followWorldFog, fogDangerStart, fogDangerFull, fogTopASL and fogTransition <HASHMAP or ARRAY>
 *
 * Return Value:
 * Was set; otherwise a warning says why not <BOOL>
 *
 * Example:
 * [[["followWorldFog", true], ["fogTopASL", 60]]] call FF_cbrn_fnc_cbrnSetFog
 *
 * Public: Yes
 */

params [["_given", [], [[], createHashMap]]];

if !("fog" call FF_cbrn_fnc_mayShare) exitWith {false};
private _keys = ["followWorldFog", "fogDangerStart", "fogDangerFull", "fogTopASL", "fogTransition"];
private _rows = createHashMapFromArray ((STATE get "section" get "table") apply {[_x param [0], _x]});
private _pairs = [_given] call FF_main_fnc_toPairs;
private _layer = createHashMap;
private _error = ["", "expected a HashMap or an array of [key, value] pairs"] select (count _pairs != count _given);
{
    _x params ["_name", "_value"];
    private _key = _keys param [_keys findIf {_x == _name}, ""];
    if (_key == "") exitWith {_error = format ["unknown key ""%1""; expected one of %2", _name, _keys joinString ", "]};
    if (isNil "_value") then {continue};
    if (isNil {[_value, _rows get _key] call FF_main_fnc_acceptSetting}) exitWith {
        _error = format ["%1 cannot be %2", _name, _value];
    };
    _layer set [_key, _value];
} forEach _pairs;

if (_error != "") exitWith {
    [WARN_BAD_VALUE, "cbrnSetFog", _error] call FF_main_fnc_warn;
    false
};
[WEATHER, "fog", _layer] call FF_main_fnc_share;
true
