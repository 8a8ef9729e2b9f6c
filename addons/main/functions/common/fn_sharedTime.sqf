#include "..\..\script_component.hpp"
/*
 * The clock that all machines agree on. It can step, and is too large to send through toJSON.
 *
 * Return Value:
 * Seconds <NUMBER>
 *
 * Example:
 * call FF_main_fnc_sharedTime
 *
 * Public: Yes
 */

[CBA_missionTime, serverTime] select isMultiplayer
