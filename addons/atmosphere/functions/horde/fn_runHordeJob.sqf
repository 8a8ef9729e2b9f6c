#include "..\..\script_hordes.hpp"
/*
 * Runs the first job that FFATM_fnc_queueHordeJob has queued, and books the next.
 *
 * Public: No
 */

// The frame in which the director takes its step is busy enough.
if (STATE get "lastStep" isEqualTo call FF_main_fnc_sharedTime) exitWith {
    [FFATM_fnc_runHordeJob] call CBA_fnc_execNextFrame;
};

private _jobs = HORDES get "jobs";
(_jobs deleteAt 0) params ["_code", ["_arguments", []]];
if (_jobs isNotEqualTo []) then {[FFATM_fnc_runHordeJob] call CBA_fnc_execNextFrame};
_arguments call _code;
