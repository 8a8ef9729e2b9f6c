#include "..\..\script_component.hpp"
/*
 * Sets the player's own actions. Scroll actions come and go, since a condition would run in every frame.
 *
 * Arguments:
 * Actions <ARRAY>
 *
 * Public: No
 */

if (_this isEqualTo FF_cbrn_offers) exitWith {};
FF_cbrn_offers = _this;
if (FF_cbrn_hasAceMenu) exitWith {};

{FF_cbrn_unit removeAction _x} forEach FF_cbrn_scrollActions;
FF_cbrn_scrollActions = _this apply {[FF_cbrn_unit, _x, 0] call FF_cbrn_fnc_addScrollAction};
