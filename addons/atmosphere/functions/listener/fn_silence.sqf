#include "..\..\script_component.hpp"
/*
 * Ends the director's music here, and gives back the volume and ACE's setting for others' music.
 *
 * Public: No
 */

if (FFATM_heard select 0 != "") then {playMusic ""};
FFATM_heard = ["", 0];

if (FFATM_borrowed isEqualTo []) exitWith {};
FFATM_borrowed params ["_volume", "_aceFades"];
FFATM_borrowed = [];
0 fadeMusic _volume;
if (_aceFades) then {missionNamespace setVariable [ACE_FADE, true]};
