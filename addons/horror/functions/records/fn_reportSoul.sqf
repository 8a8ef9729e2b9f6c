#include "..\..\script_component.hpp"
/*
 * Tells the server of the local soul, if anything has changed or the server has not taken it in.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

#define RETRY_SECONDS 5
params ["_state"];

private _report = ["body", "earlyUnit", "phase"] apply {_state get _x};
_report pushBack (_state get "shielded" isEqualTo true);
if (
    _report isEqualTo (FF_horror_run getOrDefault ["report", []])
    && {diag_tickTime < (FF_horror_run get "reportedAt") + RETRY_SECONDS || {count ([player] call FF_horror_fnc_getSoul) > 0}}
) exitWith {};
FF_horror_run set ["reportedAt", diag_tickTime];
FF_horror_run set ["report", _report];
FF_horror_reports = FF_horror_reports + 1;
[[FF_horror_reports] + _report, "FF_horror_fnc_recordSoul"] call FF_main_fnc_toServer;
