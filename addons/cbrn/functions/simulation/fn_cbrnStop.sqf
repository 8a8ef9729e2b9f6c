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
    FF_cbrn_isWanted = false;
    if (FF_cbrn_handler == STOPPED) exitWith {};
    [FF_cbrn_handler] call CBA_fnc_removePerFrameHandler;
    FF_cbrn_handler = STOPPED;
    call FF_cbrn_fnc_release;
};
nil
