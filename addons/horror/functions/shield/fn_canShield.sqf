#include "..\..\script_component.hpp"
/*
 * Says whether the shield action is on offer. The server checks again.
 *
 * Arguments:
 * 0: Helper <OBJECT>
 * 1: Body <OBJECT>
 *
 * Return Value:
 * It is <BOOL>
 *
 * Public: No
 */

params ["_helper", "_body"];

!alive _body
&& {netId _body call FF_horror_fnc_awaitsShield}
&& {_helper distance _body <= SETTINGS get "shieldDistance"}
&& {_helper call FF_horror_fnc_isConscious}
