#include "..\..\script_component.hpp"
/*
 * Gives the state of this machine's player as of the last tick, with no request.
 *
 * Return Value:
 * isRunning, danger (after shelter), agent, isSheltered, mode, minutes, suit, exposure and stress <HASHMAP>
 *
 * Example:
 * ([] call FF_cbrn_fnc_cbrnGetStatus) get "minutes"
 *
 * Public: Yes
 */

private _status = +(STATE get "status");
_status deleteAt "ambient";
_status merge (["danger", "isSheltered", "agent"] createHashMapFromArray [0, false, ""]);
_status insert [
    ["isRunning", !isNull (STATE get "unit")],
    ["exposure", player getVariable ["FF_horror_cbrnExposure", 0]],
    ["stress", player getVariable ["FF_horror_cbrnBreathStress", 0]]
];
_status
