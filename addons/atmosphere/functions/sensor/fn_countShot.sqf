#include "..\..\script_component.hpp"
/*
 * Notes a shot by or near the player.
 *
 * Arguments:
 * 0: The controlled unit <OBJECT>
 * 1: Weapon <STRING>
 *
 * Public: No
 */

#define MOST_SHOTS 1000
params ["_unit", "_weapon"];

if (_unit != player || {toLower _weapon in ["throw", "put"]}) exitWith {};
private _state = STATE;
_state set ["newShots", (_state get "newShots") + 1];
FFATM_shotEvents = _state get "shotTimes";
if (FFATM_shotEvents pushBack CBA_missionTime >= MOST_SHOTS) then {FFATM_shotEvents deleteAt 0};
