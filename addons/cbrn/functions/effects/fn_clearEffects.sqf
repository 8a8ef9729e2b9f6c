#include "..\..\script_component.hpp"
/*
 * Takes away what the player sees and feels of gas. The next tick, if there is one, shows it afresh.
 *
 * Public: No
 */

private _kept = (STATE get "display" toArray false) select {_x param [0] in ["hose", "offers"]};
[createHashMapFromArray _kept] call FF_cbrn_fnc_show;
call FF_cbrn_fnc_wake;
