#include "..\..\script_component.hpp"
/*
 * Ends a job on the patient's machine, and tells the helper how it went.
 *
 * Arguments:
 * 0: The job, as FF_cbrn_fnc_help makes it <HASHMAP>
 * 1: Why nothing was done, or "" <STRING>
 *
 * Public: No
 */

// In gas a new filter is at once no longer full, so a second helper would change it again.
#define PAUSE_AFTER_HELP 3

params ["_job", "_hindrance"];

if ("lock" in _job) then {
    private _patient = _job get "patient";
    private _isDone = _hindrance == "";
    _patient setVariable [_job get "lock", [0, CBA_missionTime + PAUSE_AFTER_HELP] select _isDone];
    if (_isDone && _patient == player) then {
        private _texts = ["STR_FF_Cbrn_helped_replaceFilter", "STR_FF_Cbrn_helped_maskPatient"];
        hintSilent format [localize (_texts select (_job get "action" == "maskPatient")), name (_job get "helper")];
    };
};
["FF_cbrn_helpEnded", [_job, _hindrance], _job get "helper"] call CBA_fnc_targetEvent;
