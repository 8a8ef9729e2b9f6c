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
    STATE set ["isWanted", true];
    ["cbrn"] call FF_main_fnc_askFor;
    if (STATE get "isInstalled") then {[SETTINGS] call FF_cbrn_fnc_schedule};
};
nil
