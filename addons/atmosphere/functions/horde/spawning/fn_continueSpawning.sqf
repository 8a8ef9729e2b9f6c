#include "..\..\..\script_hordes.hpp"
/*
 * Books the next frame of the search, or else the horde's birth.
 *
 * Public: No
 */

private _horde = HORDES get "spawning";
if (_horde get "probes" isEqualTo []) exitWith {
    [FFATM_fnc_finishSpawning, [_horde get "id", _horde get "shortfall"]] call FFATM_fnc_queueHordeJob;
};
[FFATM_fnc_placeHorde, [_horde get "id"]] call FFATM_fnc_queueHordeJob;
