#include "..\..\script_component.hpp"
/*
 * Replaces the altar at a place, and publishes the list once a frame at most.
 *
 * Arguments:
 * 0: The caller's name, for warnings <STRING>
 * 1: Object or position <OBJECT, ARRAY>
 * 2: No altar, or one [place, is exact] <ARRAY>
 *
 * Return Value:
 * An altar was added or removed <BOOL>
 *
 * Public: No
 */

#define MOST_ALTARS 1000
params ["_caller", "_place", "_replacement"];

if (!isServer) exitWith {
    [WARN_REFUSED, "", format ["%1: it must be called on the server", _caller]] call FF_main_fnc_warn;
    false
};
if !([_caller] call FF_main_fnc_senderMayCurate) exitWith {false};
if (_place isEqualType []) then {_place = [_place] call FF_horror_fnc_toPosition};

private _hasChanged = false;
// Scheduled callers must not overwrite each other's altars.
isNil {
    private _altars = missionNamespace getVariable ["FF_horror_altars", []] select {!(_x select 0 isEqualType objNull) || {!isNull (_x select 0)}};
    private _others = _altars select {_x select 0 isNotEqualTo _place};
    if (count _others + count _replacement > MOST_ALTARS) exitWith {
        [WARN_OVER_LIMIT, "", format ["%1: there are %2 altars already, which is the limit", _caller, MOST_ALTARS]] call FF_main_fnc_warn;
    };
    _hasChanged = _replacement isNotEqualTo [] || {count _others < count _altars};
    FF_horror_altars = _others + _replacement;
    if (!_hasChanged || {!isNil "FF_horror_isAltarListDue"}) exitWith {};
    FF_horror_isAltarListDue = true;
    [{
        FF_horror_isAltarListDue = nil;
        publicVariable "FF_horror_altars";
    }] call CBA_fnc_execNextFrame;
};
_hasChanged
