#include "..\..\script_component.hpp"
/*
 * Starts CBRN for this machine's player. Calling it again does no harm.
 *
 * Example:
 * [] call FF_cbrn_fnc_cbrnStart
 *
 * Public: Yes
 */

isNil {
    FF_cbrn_isWanted = true;
    ["cbrn"] call FF_main_fnc_askFor;
    if (FF_cbrn_isInstalled && FF_cbrn_handler == STOPPED) then {call FF_cbrn_fnc_schedule};
};
nil
