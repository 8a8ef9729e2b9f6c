#include "..\..\script_component.hpp"
/*
 * Reads the CBA settings of a section that differ from their defaults.
 *
 * Arguments:
 * 0: Section <HASHMAP>
 *
 * Return Value:
 * Values by key <HASHMAP>
 *
 * Public: No
 */

params ["_section"];

private _layer = createHashMap;
{
    _x params ["_key", "", "", "_default"];
    if (isNil "_default" || _key == "preset") then {continue};
    private _given = missionNamespace getVariable [(_section get "prefix") + _key, _default];
    private _value = [_given, _x] call FF_main_fnc_acceptSetting;
    if (isNil "_value") then {continue};
    if (_value isNotEqualTo _default) then {_layer set [_key, _value]};
} forEach (_section get "table");
_layer
