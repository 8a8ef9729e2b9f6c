#include "..\..\..\script_hordes.hpp"
/*
 * Takes the horde that is being spawned from its headless client, which gets no other for a while.
 *
 * Public: No
 */

#define PASS_OVER_SECONDS 60

(HORDES get "passedOver") set [HORDES get "spawning" get "owner", CBA_missionTime + PASS_OVER_SECONDS];
call FFATM_fnc_abandonSpawning;
