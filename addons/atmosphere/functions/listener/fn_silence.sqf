#include "..\..\script_component.hpp"
/*
 * Ends the director's music here, and gives back the volume and ACE's setting for others' music. A volume
 * that the mission has set meanwhile is left as it is.
 *
 * Public: No
 */

private _state = STATE;
(_state get "heard") params ["_class"];
private _borrowed = _state get "borrowed";
private _isVolumeOurs = call FFATM_fnc_isVolumeOurs;
_state insert [["heard", ["", 0]], ["borrowed", createHashMap]];

if (_class != "") then {playMusic ""};
if (_isVolumeOurs) then {0 fadeMusic (_borrowed get "volume")};
if ("aceFades" in _borrowed) then {missionNamespace setVariable [ACE_FADE, true]};
