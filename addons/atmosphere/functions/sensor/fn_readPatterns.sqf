#include "..\..\script_component.hpp"
/*
 * Reads the tables of zombie kinds and patterns, once. A mission's row replaces a mod's of that name.
 *
 * Public: No
 */

if (!isNil "FFATM_patterns") exitWith {};

private _kinds = createHashMap;
private _rows = createHashMap;
{
    {
        private _kind = toLower configName _x;
        _kinds set [_kind, [_kind, getNumber (_x >> "weight") max 0, getNumber (_x >> "closeUrgency")]];
    } forEach ("true" configClasses (_x >> "FFATM_ZombieKinds"));
    {
        private _name = toLower configName _x;
        _rows set [_name, [getNumber (_x >> "order"), _name, getText (_x >> "pattern"), getText (_x >> "base"), toLower getText (_x >> "kind")]];
    } forEach ("true" configClasses (_x >> "FFATM_ZombiePatterns"));
} forEach [configFile, missionConfigFile];

_rows = values _rows select {
    private _isKnown = (_x select 4) in _kinds;
    if (!_isKnown) then {
        [WARN_MISSING, "", format ["FFATM_ZombiePatterns >> %1: FFATM_ZombieKinds has no kind ""%2""", _x select 1, _x select 4]] call FF_main_fnc_warn;
    };
    _isKnown
};
_rows sort true;
FFATM_kinds = _kinds;
FFATM_patterns = _rows apply {_x select [2]};
