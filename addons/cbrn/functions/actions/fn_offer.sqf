#include "..\..\script_component.hpp"
/*
 * Sets the player's own actions. Scroll actions come and go, since a condition would run in every frame.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Actions <ARRAY>
 *
 * Public: No
 */

params ["_unit", "_actions"];

if (_actions isEqualTo (STATE get "offers")) exitWith {};
STATE set ["offers", _actions];
if (STATE get "hasAceMenu") exitWith {};

{_unit removeAction _x} forEach (STATE get "scrollActions");
STATE set ["scrollActions", _actions apply {[_unit, _x, 0] call FF_cbrn_fnc_addScrollAction}];
