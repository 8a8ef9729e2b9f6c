#include "..\..\..\script_hordes.hpp"
/*
 * Removes the hordes of a headless client that has left, since their scripts have ended with it. One that
 * it was still creating is spawned again elsewhere.
 *
 * Arguments:
 * 0: The machine that has left <NUMBER>
 *
 * Public: No
 */

params ["_machine"];
if (_machine <= SERVER_ID) exitWith {};

(HORDES get "passedOver") deleteAt _machine;
if (HORDES get "spawning" getOrDefault ["owner", NOBODY] == _machine) then {call FFATM_fnc_abandonSpawning};

{
    if (_y get "owner" != _machine) then {continue};

    // The group has fallen to the server, which does not know that it should go with its last unit.
    [{
        params ["_group"];
        if (local _group) then {_group deleteGroupWhenEmpty true};
    }, [_y get "group"]] call FFATM_fnc_queueHordeJob;
    [_y get "allIds", false] call FFATM_fnc_queueDeletions;
} forEach (HORDES get "living");
