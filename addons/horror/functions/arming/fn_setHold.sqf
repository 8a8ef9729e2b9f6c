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

if (_isHeld) then {
    setPlayerRespawnTime HOLD_SECONDS;
} else {
    if (FF_horror_isHeld) then {setPlayerRespawnTime (0 max parseNumber format ["%1", getMissionConfigValue ["respawnDelay", 0]])};
};
FF_horror_isHeld = _isHeld;
