#include "..\..\script_component.hpp"
/*
 * Replaces the altar at a place, on every machine.
 *
 * Arguments:
 * 0: The caller's name, for warnings <STRING>
 * 1: Object, marker or position <OBJECT, STRING, ARRAY>
 * 2: The new altar is exact; with none, the old one is only removed <BOOL>
 *
 * Return Value:
 * An altar was added or removed <BOOL>
 *
 * Public: No
 */

#define MOST_ALTARS 1000
params ["_caller", "_place"];

if (!isServer) exitWith {
    [WARN_REFUSED, _caller, "it must be called on the server"] call FF_main_fnc_warn;
    false
};
if (_place isEqualType "") then {_place = toLower _place};
if (_place isEqualType []) then {_place = [_place] call FF_horror_fnc_toPosition};
private _added = (_this select [2, 1]) apply {[_place, _x]};

private _hasChanged = false;
// Scheduled callers must not overwrite each other's altars.
isNil {
    private _altars = ("altars" call FF_main_fnc_getShared) getOrDefault ["all", []];
    // Those that are gone are looked for only when they take up room, since a mission may add many at once.
    if (count _altars >= MOST_ALTARS) then {_altars = call FF_horror_fnc_getAltars};
    private _others = _altars - [[_place, false], [_place, true]];
    if (count _others + count _added > MOST_ALTARS) exitWith {
        private _text = format ["there are %1 altars already, which is the limit", MOST_ALTARS];
        [WARN_OVER_LIMIT, _caller, _text] call FF_main_fnc_warn;
    };
    _hasChanged = _added isNotEqualTo [] || {count _others < count _altars && _place isNotEqualTo objNull};
    ["altars", "all", _others + _added] call FF_main_fnc_share;
};
_hasChanged
