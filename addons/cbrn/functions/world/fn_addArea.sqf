#include "..\..\script_component.hpp"
/*
 * Has the server's library check a zone or safe area, and shares its clean form.
 *
 * Arguments:
 * 0: "zone" or "safeArea" <STRING>
 * 1: Id <STRING or NUMBER>
 * 2: Definition <HASHMAP or ARRAY>
 *
 * Return Value:
 * Was added <BOOL>
 *
 * Public: No
 */

#define UNKNOWN_REACH 1e9
params ["_kind", "_id", "_given"];

if !(_kind call FF_cbrn_fnc_mayShare) exitWith {false};
_id = [_id] call FF_cbrn_fnc_toId;
private _held = _kind call FF_main_fnc_getShared;
private _refuse = {
    params ["_warning", "_text"];
    private _name = toString (toArray _id select [0, CBRN_LONGEST_ID]);
    [_warning, format ["%1 ""%2""", ["safe area", "zone"] select (_kind == ZONES), _name], _text] call FF_main_fnc_warn;
};

// Unscheduled, since the definition may hold a nil, and nothing may come between the check and the change.
private _isAdded = false;
isNil {
    if (_id == "" || count toArray _id > CBRN_LONGEST_ID) exitWith {
        [WARN_BAD_VALUE, format ["expected an id of 1 to %1 characters", CBRN_LONGEST_ID]] call _refuse;
    };
    if (count _held >= CBRN_MOST_AREAS && {!(toLower _id in _held)}) exitWith {
        [WARN_OVER_LIMIT, format ["there are %1 already, which is the limit", CBRN_MOST_AREAS]] call _refuse;
    };
    ([_given] call FF_cbrn_fnc_measureArea) params ["_ground", "", "_target"];
    if (!isNil "_target" && {isNil {[[_target]] call FF_main_fnc_locateSlots param [0]}}) exitWith {
        [WARN_BAD_VALUE, "its object or marker does not exist"] call _refuse;
    };

    // With no library here, clients with one of their own can still judge it.
    private _encoded = [_given, []] call FF_main_fnc_encode;
    private _entry = if (HAS_LIBRARY) then {
        private _values = [_kind, _id, toLower _id, _encoded, _ground, CBA_missionTime];
        (["kind", "id", "key", "area", "ground", "now"] createHashMapFromArray _values) call FF_cbrn_fnc_putInField
    } else {
        private _area = createHashMapFromArray (([_encoded] call FF_main_fnc_toPairs) apply {
            _x params ["_key", "_value"];
            [["position", _key] select (_key != "position"), _value]
        });
        ["area", "reach"] createHashMapFromArray [_area, UNKNOWN_REACH]
    };
    if (isNil "_entry") exitWith {};

    _entry set ["id", _id];
    if (!isNil "_target") then {_entry set ["target", _target]};
    [_kind, toLower _id, _entry] call FF_main_fnc_share;
    _isAdded = true;

    // The first cloud that needs the wind must not wait for it.
    if (_entry get "area" getOrDefault ["drift", ""] isEqualTo "wind") then {call FF_cbrn_fnc_keepField};
};
_isAdded
