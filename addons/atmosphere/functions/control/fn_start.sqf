#include "..\..\script_component.hpp"
/*
 * Switches the director on, or on again, in the quiet mood. Call it on the server; the clients follow.
 *
 * Example:
 * call FFATM_fnc_start
 *
 * Public: Yes
 */

if (!isServer) exitWith {["director"] call FF_main_fnc_askFor};
if !(["FFATM_fnc_start", "FFATM_fnc_start"] call FF_main_fnc_senderMayCurate) exitWith {};

STATE set ["isStopped", false];
[FFATM_fnc_step, []] call FFATM_fnc_whenReady;
