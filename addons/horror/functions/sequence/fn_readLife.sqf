#include "..\..\script_component.hpp"
/*
 * Says whether this machine's soul has a life to come back with.
 *
 * Return Value:
 * "granted", "denied", or "unknown" until the server has said <STRING>
 *
 * Public: No
 */

private _shared = ("souls" call FF_main_fnc_getShared) get (NOTES get "id");
if (!isNil "_shared") exitWith {["granted", "denied"] select (_shared get "phase" == "gone")};

// With some lives left, another player may have reserved them.
switch ([player] call FF_horror_fnc_getLives) do {
    case -1: {"granted"};
    case 0: {"denied"};
    default {"unknown"};
}
