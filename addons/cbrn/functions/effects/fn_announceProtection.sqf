#include "..\..\script_component.hpp"
/*
 * Tells the mission of the player's protection, unless it knows the mode and the suit.
 *
 * Arguments:
 * Protection <HASHMAP>
 *
 * Public: No
 */

private _old = FF_cbrn_announcedProtection;
if (_this get "mode" == _old get "mode" && {_this get "suit" isEqualTo (_old get "suit")}) exitWith {};
FF_cbrn_announcedProtection = _this;
["FF_cbrn_protectionChanged", "onProtectionChanged", [FF_cbrn_unit, _this, _old]] call FF_cbrn_fnc_announce;
