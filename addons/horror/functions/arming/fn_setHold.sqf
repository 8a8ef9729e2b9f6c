#include "..\..\script_component.hpp"
/*
 * Holds the player's respawn, or gives back the mission's own delay if it was held.
 *
 * Arguments:
 * 0: Hold it <BOOL>
 *
 * Public: No
 */

params ["_isHeld"];

private _delay = 0 max parseNumber format ["%1", getMissionConfigValue ["respawnDelay", 0]];
if (_isHeld || {STATE get "isHeld"}) then {setPlayerRespawnTime ([_delay, HOLD_SECONDS] select _isHeld)};
STATE set ["isHeld", _isHeld];
