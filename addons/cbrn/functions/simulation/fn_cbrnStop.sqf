#include "..\..\script_component.hpp"
/*
 * Stops CBRN for this machine's player, and gives back all that it changed. Supplies and exposure stay.
 * Only cbrnStart starts it again.
 *
 * Example:
 * [] call FF_cbrn_fnc_cbrnStop
 *
 * Public: Yes
 */

isNil {
    STATE set ["isWanted", false];
    if (STATE get "handler" == STOPPED) exitWith {};
    [STATE get "handler"] call CBA_fnc_removePerFrameHandler;
    STATE set ["handler", STOPPED];
    call FF_cbrn_fnc_release;
    false call FF_cbrn_fnc_showClouds;
};
nil
