#include "..\..\script_component.hpp"
/*
 * Begins or ends showing clouds from outside, or takes up changed settings.
 *
 * Arguments:
 * They are to be shown <BOOL>
 *
 * Public: No
 */

STATE set ["showsClouds", _this];
call FF_cbrn_fnc_lookAgain;
if (_this) exitWith {};

STATE set ["view", NO_VIEW];
call FF_cbrn_fnc_drawClouds;
