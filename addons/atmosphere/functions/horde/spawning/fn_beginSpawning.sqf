#include "..\..\..\script_hordes.hpp"
/*
 * Starts on the first request in the queue, if there is one. The jobs of a spawning carry its id, and do
 * nothing once another has taken its place.
 *
 * Public: No
 */

HORDES set ["spawning", createHashMap];
if (HORDES get "requests" isEqualTo []) exitWith {};

private _id = (HORDES get "lastHordeId") + 1;
HORDES set ["lastHordeId", _id];
HORDES set ["spawning", createHashMapFromArray [["id", _id], ["group", grpNull], ["units", []], ["batch", 0]]];

// The plan goes by the last step, so that must be fresh.
[FFATM_fnc_stepHordes] call FFATM_fnc_queueHordeJob;
[FFATM_fnc_planHorde, [_id, []]] call FFATM_fnc_queueHordeJob;
