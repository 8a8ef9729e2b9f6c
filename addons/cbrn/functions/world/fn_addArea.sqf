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

params ["_kind", "_id", "_given"];

if !(_kind call FF_cbrn_fnc_mayShare) exitWith {false};
_id = format ["%1", _id];
private _held = FF_cbrn_shared get _kind;
private _targets = [];
private _encoded = [];
// Scheduled code cannot read a nil, which the definition may hold.
isNil {_encoded = [_given, _targets] call FF_main_fnc_encode};
private _error = switch (true) do {
    case (_id == "" || count _id > LONGEST_ID): {format ["expected an id of 1 to %1 characters", LONGEST_ID]};
    case (count _held >= MOST_AREAS && {!(toLower _id in _held)}): {format ["there are %1 already, which is the limit", MOST_AREAS]};
    case (([_targets] call FF_main_fnc_locateSlots) findIf {isNil "_x"} >= 0): {"its object or marker does not exist"};
    default {""};
};

// The server is never relayed, so the verdict is in by the next line.
private _verdict = [[], _error, _encoded];
if (_error == "") then {
    "cbrn" call FF_main_fnc_getSettings;
    [FF_cbrn_channel, "cbrn.checkArea", [_kind, _id, _encoded], {(_this select 1) set [0, _this param [0, []]]}, _verdict, {
        params ["_reason", "_verdict", "_cause"];
        if (_reason != "noLibrary") exitWith {_verdict set [1, _cause]};
        // Clients with a library of their own can still judge it.
        private _pairs = ([_verdict select 2] call FF_main_fnc_toPairs) apply {[["position", _x select 0] select (_x select 0 != "position"), _x select 1]};
        _verdict set [0, createHashMapFromArray _pairs];
    }] call FF_main_fnc_request;
};
_verdict params ["_clean", "_refusal"];
if (_refusal != "") then {[WARN_BAD_VALUE, "", format ["%1 ""%2"": %3", _kind, _id select [0, LONGEST_ID], _refusal]] call FF_main_fnc_warn};
if (_clean isEqualTo []) exitWith {false};

private _position = ([_given] call FF_main_fnc_toPairs) select {_x select 0 == "position" && {(_x param [1, []]) isEqualTypeAny [objNull, ""]}};
([_kind, toLower _id, _clean, _id] + (_position select [0, 1] apply {_x select 1})) call FF_cbrn_fnc_share;
true
