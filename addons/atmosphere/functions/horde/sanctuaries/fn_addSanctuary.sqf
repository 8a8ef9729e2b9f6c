#include "..\..\..\script_hordes.hpp"
/*
 * Adds an area in which no horde appears, or replaces the one with that id. Server only.
 *
 * Arguments:
 * 0: Id, in any letter case <STRING>
 * 1: position (ASL, object or marker name), and area as [a, b, angle, isRectangle, height] <HASHMAP or ARRAY>
 *
 * Return Value:
 * Was added; otherwise a warning says why not <BOOL>
 *
 * Example:
 * ["chapel", [["position", getPosASL chapel], ["area", [40, 40]]]] call FFATM_fnc_addSanctuary
 *
 * Public: Yes
 */

#define LONGEST_ID 100
params [["_id", "", [""]], ["_definition", [], [[], createHashMap]]];

private _added = keys ("sanctuaries" call FF_main_fnc_getShared) - [FROM_SETTINGS, toLower _id];
private _problem = switch (false) do {
    case isServer: {[WARN_REFUSED, "call it on the server"]};
    case (_id != "" && count _id <= LONGEST_ID): {
        [WARN_BAD_VALUE, format ["expected an id of 1 to %1 characters", LONGEST_ID]]
    };
    case (count _added < MOST_SANCTUARIES): {
        [WARN_OVER_LIMIT, format ["%1 have been added already, which is the limit", MOST_SANCTUARIES]]
    };
    default {[]};
};
if (_problem isNotEqualTo []) exitWith {
    _problem params ["_kind", "_text"];
    [_kind, "addSanctuary", _text] call FF_main_fnc_warn;
    false
};

// A scheduled caller must not be paused halfway.
private _accepted = [];
isNil {
    private _slots = [];
    private _encoded = [_definition, _slots] call FF_main_fnc_encode;
    private _request = ["id", "definition"] createHashMapFromArray [_id, _encoded];
    _accepted = [["horde.readSanctuary", _request] call FFATM_fnc_askHordes] param [0, []];
    if (_accepted isEqualTo []) exitWith {};
    {_x set ["id", _id]} forEach _accepted;
    [toLower _id, _accepted, _slots] call FFATM_fnc_shareSanctuaries;
};
_accepted isNotEqualTo []
