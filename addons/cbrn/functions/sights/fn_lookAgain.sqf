#include "..\..\script_component.hpp"
/*
 * Has the clouds in sight chosen afresh in a moment, so that changes that come together cost one request.
 *
 * Public: No
 */

#define DELAY 0.25

private _state = STATE;
_state insert [["look", NO_LOOK], ["watchTurn", (_state get "watchTurn") + 1]];
if (_state get "showsClouds") then {
    [FF_cbrn_fnc_watchClouds, _state get "watchTurn", DELAY] call CBA_fnc_waitAndExecute;
};
