#include "..\..\script_component.hpp"
/*
 * Hands this machine's library all that the store holds. If that fails, it tries again in a moment.
 *
 * Public: No
 */

#define BATCH_SIZE 500
#define RETRY_DELAY 2

if (!HAS_LIBRARY || {STATE get "isRefillDue"}) exitWith {};
private _entries = [];
{
    private _kind = _x;
    {_entries pushBack [_kind, _x, _y]} forEach (_kind call FF_main_fnc_getShared);
} forEach [ZONES, SAFE_AREAS];

private _wind = (WEATHER call FF_main_fnc_getShared) get "wind";
private _hasFailed = false;
for "_start" from 0 to count _entries step BATCH_SIZE do {
    private _details = [["isFirst", _start == 0], ["isLast", _start + BATCH_SIZE > count _entries], ["wind", _wind]];
    _hasFailed = isNil {[_entries select [_start, BATCH_SIZE], _details] call FF_cbrn_fnc_feedField};
    if (_hasFailed) exitWith {};
};
if (!_hasFailed) exitWith {};

STATE set ["isRefillDue", true];
if (STATE getOrDefault ["isRetryBooked", false]) exitWith {};
STATE set ["isRetryBooked", true];
[{
    STATE insert [["isRefillDue", false], ["isRetryBooked", false]];
    call FF_cbrn_fnc_fillField;
    if (STATE get "isRefillDue") exitWith {};

    // Players may have gone to rest on a field that lacked something.
    call FF_cbrn_fnc_wake;
    if (isServer) then {[WEATHER, "refilledAt", CBA_missionTime] call FF_main_fnc_share};
}, [], RETRY_DELAY] call CBA_fnc_waitAndExecute;
