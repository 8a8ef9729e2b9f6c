#include "..\..\script_component.hpp"
/*
 * Puts every addon's state back into localNamespace, which is empty after a save is loaded.
 *
 * Arguments:
 * The mission variable that carried the states <STRING>
 *
 * Public: No
 */

if (!isNil {STATE}) exitWith {};
private _states = missionNamespace getVariable _this;
localNamespace setVariable ["FF_states", _states];
{localNamespace setVariable [_x, _y]} forEach _states;
