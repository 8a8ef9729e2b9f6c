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
    if (FF_cbrn_handler != STOPPED) then {call FF_cbrn_fnc_step};
};
nil
