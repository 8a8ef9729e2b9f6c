#include "..\..\script_component.hpp"
/*
 * Starts or ends the game's spectator, which would otherwise decide whether the player can be hurt.
 *
 * Arguments:
 * Those of BIS_fnc_EGSpectator <ARRAY>
 *
 * Public: No
 */

private _isMortal = isDamageAllowed player;
_this call BIS_fnc_EGSpectator;
player allowDamage _isMortal;
