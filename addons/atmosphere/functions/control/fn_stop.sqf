#include "..\..\script_component.hpp"
/*
 * Switches the director off: the music, the vignette and the scans end on every machine. It does
 * nothing on a client.
 *
 * Example:
 * call FFATM_fnc_stop
 *
 * Public: Yes
 */

if (!isServer || {!(["FFATM_fnc_stop", "FFATM_fnc_stop"] call FF_main_fnc_senderMayCurate)}) exitWith {};

STATE set ["isStopped", true];
isNil {[] call FFATM_fnc_step};
nil
