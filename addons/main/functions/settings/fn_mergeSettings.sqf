#include "..\..\script_component.hpp"
/*
 * Lays a section's layers over its defaults, and writes them as JSON for the extension. A wrong value is
 * passed over in silence here; the extension warns of it.
 *
 * Arguments:
 * 0: Section <HASHMAP>
 *
 * Public: No
 */

params ["_section"];

// With a nil in it, a value equals no copy of itself. Its text then tells whether it was edited.
private _mission = missionNamespace getVariable [_section get "variable", []];
private _hasText = _section get "seen" isNotEqualTo STALE && {"seenText" in _section};
if (_hasText && {_section get "seenText" isEqualTo str _mission}) exitWith {};
_section set ["seen", +[_mission] select 0];
if (_section get "seen" isEqualTo _mission) then {
    _section deleteAt "seenText";
} else {
    _section set ["seenText", str _mission];
};

private _effective = createHashMap;
private _rows = createHashMap;
{
    _x params ["_key", "", "", "_default"];
    _rows set [toLower _key, _x];
    if (!isNil "_default") then {_effective set [_key, +[_default] select 0]};
} forEach (_section get "table");

// Gives the good values of some layers, where a later layer wins.
private _accept = {
    private _values = createHashMap;
    {
        {
            _x params ["_name", "_given"];
            private _row = _rows get toLower _name;
            if (isNil "_row" || {isNil "_given"}) then {continue};
            _row params ["_key"];
            private _value = [_given, _row] call FF_main_fnc_acceptSetting;
            if (!isNil "_value") then {_values set [_key, _value]};
        } forEach ([_x] call FF_main_fnc_toPairs);
    } forEach _this;
    _values
};

// The layers that choose the preset also win over it, so they are read first.
private _upper = [_section get "module", _mission, _section get "live", _section get "override"];
private _chosen = _upper call _accept;
private _preset = [[], _section get "night"] select (_chosen getOrDefault ["preset", ""] == "night");
private _lower = [_section getOrDefaultCall ["cba", {[_section] call FF_main_fnc_readCbaSettings}, true], _preset];
_effective merge [_lower call _accept, true];
_effective merge [_chosen, true];
_section set ["effective", _effective];

// A system sends its long arrays in pages of its own, and says what stands for each in the JSON.
private _standIns = [_effective] call (_section getOrDefault ["onMerge", {createHashMap}]);
private _isPaged = {
    params ["_name", ["_value", 0]];
    toLower _name in _standIns && {_value isEqualType []}
};
private _layers = (_lower + _upper) apply {
    private _pairs = [_x] call FF_main_fnc_toPairs;
    if (count _standIns == 0 || {_pairs findIf {_x call _isPaged} < 0}) then {continueWith _x};
    _pairs apply {
        _x params ["_name"];
        if (_x call _isPaged) then {[_name, _standIns get toLower _name]} else {_x}
    }
};

private _slots = [];
private _json = toJSON ([_layers, _slots] call FF_main_fnc_encode);
_section set ["slots", _slots];
if (_json isNotEqualTo (_section get "json")) then {
    _section insert [["json", _json], ["revision", (_section get "revision") + 1]];
};
