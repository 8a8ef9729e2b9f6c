#include "..\..\script_component.hpp"
/*
 * Makes TFAR and ACRE treat the player as a spectator, whom the living do not hear, or as a speaker.
 *
 * Arguments:
 * 0: As a spectator <BOOL>
 *
 * Public: No
 */

params ["_isSpectator"];

// TFAR keeps it on the unit, under one name in 1.0 and another in 0.9, and a respawn carries it over.
if (!isNil "TFAR_fnc_forceSpectator") then {
    private _is = true in (["TFAR_forceSpectator", "tf_forceSpectator"] apply {player getVariable [_x, false]});
    if (_is isNotEqualTo _isSpectator) then {[player, _isSpectator] call TFAR_fnc_forceSpectator};
};
if (!isNil "acre_api_fnc_setSpectator" && {[] call acre_api_fnc_isSpectator isNotEqualTo _isSpectator}) then {
    [_isSpectator] call acre_api_fnc_setSpectator;
};
