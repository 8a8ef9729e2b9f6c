#include "..\..\script_component.hpp"
/*
 * Lays a section's sources over its defaults, and writes them as JSON for the extension. A wrong
 * value is passed over in silence here; the extension warns of it.
 *
 * Arguments:
 * 0: Section <HASHMAP>
 *
 * Public: No
 */

params ["_section"];

private _mission = missionNamespace getVariable [_section get "variable", []];
// With a nil in it, a value equals no copy of itself. Its text then tells whether it was edited.
if (_section get "seen" isNotEqualTo STALE && {"seenText" in _section} && {_section get "seenText" isEqualTo str _mission}) exitWith {};
_section set ["seen", +[_mission] select 0];
if (_section get "seen" isEqualTo _mission) then {_section deleteAt "seenText"} else {_section set ["seenText", str _mission]};

private _effective = createHashMap;
private _rows = createHashMap;
private _cba = createHashMap;
{
    _x params ["_key", "", "", "_default"];
    _rows set [toLower _key, _x];
    if (isNil "_default") then {continue};
    _effective set [_key, +[_default] select 0];
    private _chosen = [missionNamespace getVariable [(_section get "prefix") + _key, _default], _x] call FF_main_fnc_acceptSetting;
    if (isNil "_chosen") then {continue};
    if (_chosen isNotEqualTo _default) then {_cba set [_key, _chosen]};
} forEach (_section get "table");

private _layers = [_cba, _section get "module", _mission, _section get "live"];
{
    {
        _x params ["_name", "_given"];
        private _row = _rows get toLower _name;
        if (isNil "_row" || {isNil "_given"}) then {continue};
        private _value = [_given, _row] call FF_main_fnc_acceptSetting;
        if (!isNil "_value") then {_effective set [_row select 0, _value]};
    } forEach ([_x] call FF_main_fnc_toPairs);
} forEach _layers;
_section set ["effective", _effective];

private _slots = [];
private _json = toJSON ([_layers, _slots] call FF_main_fnc_encode);
_section set ["slots", _slots];
if (_json isNotEqualTo (_section get "json")) then {
    _section set ["json", _json];
    _section set ["revision", (_section get "revision") + 1];
};
