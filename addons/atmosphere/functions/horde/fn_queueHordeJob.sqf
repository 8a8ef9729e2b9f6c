#include "..\..\script_hordes.hpp"
/*
 * Runs code after the jobs that are waiting. Each has a frame to itself, so that spawning, steering and
 * deleting never add up to a long frame. Server only.
 *
 * Arguments:
 * 0: Code <CODE>
 * 1: Its arguments <ARRAY>
 *
 * Public: No
 */

if (HORDES get "jobs" pushBack _this == 0) then {[FFATM_fnc_runHordeJob] call CBA_fnc_execNextFrame};
