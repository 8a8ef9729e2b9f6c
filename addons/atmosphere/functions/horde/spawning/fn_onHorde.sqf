#include "..\..\..\script_hordes.hpp"
/*
 * Takes the server's word that a horde has been spawned.
 *
 * Arguments:
 * 0: Units <ARRAY>
 * 1: Pool <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender == SERVER_ID) then {["FFATM_hordeSpawned", _this] call CBA_fnc_localEvent};
