#include "..\..\script_component.hpp"
/*
 * Tells the server of the local soul, if anything has changed.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

private _report = ["body", "earlyUnit", "phase"] apply {_state get _x};
_report pushBack (_state get "shielded" isEqualTo true);
if (_report isEqualTo (FF_horror_run getOrDefault ["report", []])) exitWith {};
FF_horror_run set ["report", _report];
FF_horror_reports = FF_horror_reports + 1;
[[FF_horror_reports] + _report, "FF_horror_fnc_recordSoul"] call FF_main_fnc_toServer;
