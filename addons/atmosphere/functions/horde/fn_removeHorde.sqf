#include "..\..\script_hordes.hpp"
/*
 * Deletes a horde with its corpses, seen or not. A unit that Zeus is controlling stays. Call it on the
 * server or on a curator's machine.
 *
 * Arguments:
 * 0: An id from FFATM_fnc_getHordes, or "all", which also ends the hordes that are still to come <NUMBER, STRING>
 *
 * Return Value:
 * False for an unknown id, or a caller who may not <BOOL>
 *
 * Example:
 * ["all"] call FFATM_fnc_removeHorde
 *
 * Public: Yes
 */

// Typed params would raise a script error on the server for a client's mistake.
params [["_id", -1]];
private _isAll = _id isEqualType "" && {toLower _id isEqualTo "all"};
private _isKnown = _isAll || {_id in ([] call FFATM_fnc_getHordes apply {_x get "id"})};

if (!isServer) exitWith {
    if (_isKnown) then {[[_id], "FFATM_fnc_removeHorde"] call FF_main_fnc_forward};
    _isKnown && {[player] call FF_main_fnc_isCurator}
};
private _isAllowed = ["FFATM_fnc_removeHorde", "FFATM_fnc_removeHorde"] call FF_main_fnc_senderMayCurate;
if !(_isAllowed && _isKnown) exitWith {false};

isNil {
    if (!_isAll) exitWith {
        private _horde = HORDES get "living" getOrDefault [_id, createHashMap];
        [_horde getOrDefault ["allIds", []]] call FFATM_fnc_deleteHordeUnits;
    };

    // The asker of a horde that is still to come waits for an answer.
    private _requests = HORDES get "requests";
    HORDES set ["requests", []];
    call FFATM_fnc_abandonSpawning;
    {[_x, "the horde was removed before it came"] call FFATM_fnc_refuseHorde} forEach _requests;
    [keys (HORDES get "objects")] call FFATM_fnc_deleteHordeUnits;
};
true
