#include "..\..\..\script_hordes.hpp"
/*
 * Deletes what there is of the horde that is being spawned, and begins again with the first request.
 *
 * Public: No
 */

// A headless client may have made units that it has not told of, so they are found by their group.
private _id = HORDES get "spawning" getOrDefault ["id", -1];
{
    if (local _x) then {_x deleteGroupWhenEmpty true};
    {deleteVehicle _x} forEach (units _x - allPlayers);
} forEach (allGroups select {_x getVariable [HORDE_MARK, 0] isEqualTo _id});

call FFATM_fnc_beginSpawning;
call FFATM_fnc_shareUnnoticed;
