#include "..\..\script_hordes.hpp"
/*
 * Lists the horde pools that are in force, on any machine.
 *
 * Return Value:
 * Names, sorted <ARRAY>
 *
 * Example:
 * call FFATM_fnc_getHordePools
 *
 * Public: Yes
 */

call FF_main_fnc_waitForStore;
private _names = keys createHashMapFromArray call FFATM_fnc_poolsInForce;
_names sort true;
_names
