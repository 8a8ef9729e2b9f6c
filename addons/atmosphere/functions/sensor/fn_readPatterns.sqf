#include "..\..\script_component.hpp"
/*
 * Reads the tables of zombie kinds and patterns. A mission's row replaces a mod's of that name.
 *
 * Return Value:
 * [profiles by kind, rows of [order, name, pattern, base class, kind] in their order] <ARRAY>
 *
 * Public: No
 */

private _kinds = createHashMap;
private _rows = createHashMap;
{
    {
        private _kind = toLower configName _x;
        _kinds set [_kind, [_kind, getNumber (_x >> "weight") max 0, getNumber (_x >> "closeUrgency")]];
    } forEach ("true" configClasses (_x >> "FFATM_ZombieKinds"));
    {
        private _name = toLower configName _x;
        private _texts = [getText (_x >> "pattern"), getText (_x >> "base"), toLower getText (_x >> "kind")];
        _rows set [_name, [getNumber (_x >> "order"), _name] + _texts];
    } forEach ("true" configClasses (_x >> "FFATM_ZombiePatterns"));
} forEach [configFile, missionConfigFile];

_rows = values _rows select {
    _x params ["", "_name", "", "", "_kind"];
    if !(_kind in _kinds) then {
        private _text = format ["FFATM_ZombieKinds has no kind ""%1""", _kind];
        [WARN_MISSING, "FFATM_ZombiePatterns >> " + _name, _text] call FF_main_fnc_warn;
    };
    _kind in _kinds
};
_rows sort true;
[_kinds, _rows]
