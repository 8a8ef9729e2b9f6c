#include "..\..\script_component.hpp"
/*
 * Begins or ends showing clouds from outside, or takes up changed settings.
 *
 * Arguments:
 * They are to be shown <BOOL>
 *
 * Public: No
 */

private _state = STATE;
_state insert [["showsClouds", _this], ["look", NO_LOOK]];
if (!_this) exitWith {
    _state set ["view", NO_VIEW];
    call FF_cbrn_fnc_drawClouds;
};
if (_state get "isWatching") exitWith {};

// Not at once, since the settings may still be in the middle of their merge.
_state set ["isWatching", true];
[FF_cbrn_fnc_watchClouds] call CBA_fnc_execNextFrame;
