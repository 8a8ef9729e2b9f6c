#include "..\..\..\script_hordes.hpp"
/*
 * Runs once a second on the server: notices edited settings, and takes a step when one is due.
 *
 * Public: No
 */

call FFATM_fnc_refreshHordeSettings;

// With no horde and no corpse there is nothing to do, and with a backlog a step would only add to it.
private _state = HORDES;
if (count (_state get "objects") + count (_state get "living") == 0) exitWith {};
if (CBA_missionTime < _state get "nextStep" || {count (_state get "jobs") > 1}) exitWith {};
[FFATM_fnc_stepHordes] call FFATM_fnc_queueHordeJob;
