#include "..\..\script_component.hpp"
/*
 * Advances the simulation at once by the time since the last tick. It does nothing while stopped.
 *
 * Example:
 * [] call FF_cbrn_fnc_cbrnTick
 *
 * Public: Yes
 */

isNil {
    if (STATE get "handler" == STOPPED) exitWith {};
    call FF_cbrn_fnc_wake;
    [0] call FF_cbrn_fnc_tick;
};
nil
