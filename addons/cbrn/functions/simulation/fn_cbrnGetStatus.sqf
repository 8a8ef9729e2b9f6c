#include "..\..\script_component.hpp"
/*
 * Gives the state of this machine's player as of the last tick, with no request.
 *
 * Return Value:
 * isRunning, danger (after shelter), isSheltered, mode, minutes, suit, exposure and stress <HASHMAP>
 *
 * Example:
 * ([] call FF_cbrn_fnc_cbrnGetStatus) get "minutes"
 *
 * Public: Yes
 */

createHashMapFromArray [
    ["isRunning", !isNull FF_cbrn_unit],
    ["danger", FF_cbrn_danger select 1],
    ["isSheltered", FF_cbrn_danger select 2],
    ["mode", FF_cbrn_announcedProtection get "mode"],
    ["minutes", FF_cbrn_minutes],
    ["suit", FF_cbrn_announcedProtection get "suit"],
    ["exposure", player getVariable ["FF_horror_cbrnExposure", 0]],
    ["stress", player getVariable ["FF_horror_cbrnBreathStress", 0]]
]
