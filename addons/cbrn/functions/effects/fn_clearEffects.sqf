#include "..\..\script_component.hpp"
/*
 * Takes away all that the player sees and feels. The next tick, if there is one, shows it afresh.
 *
 * Public: No
 */

FF_cbrn_seen = [];
[1, 1, 0] call FF_cbrn_fnc_strain;
1 call FF_cbrn_fnc_limitRadio;
[] call FF_cbrn_fnc_showBar;
[] call FF_cbrn_fnc_showDetector;
0 call FF_cbrn_fnc_showGas;
