#include "..\..\..\script_hordes.hpp"
/*
 * Deletes horde units or corpses over the next frames.
 *
 * Arguments:
 * 0: Their numbers <ARRAY>
 * 1: Spare those that a player can see <BOOL>
 *
 * Public: No
 */

#define DELETIONS_A_FRAME 5
params ["_ids", "_sparesSeen"];

for "_start" from 0 to count _ids - 1 step DELETIONS_A_FRAME do {
    [FFATM_fnc_deleteHordeUnits, [_ids select [_start, DELETIONS_A_FRAME], _sparesSeen]] call FFATM_fnc_queueHordeJob;
};
