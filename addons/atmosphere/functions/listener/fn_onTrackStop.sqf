#include "..\..\script_component.hpp"
/*
 * Brings the score back after the mission's own cue has ended, or after the mission has stopped the music.
 *
 * Arguments:
 * Those of the MusicStop event
 *
 * Public: No
 */

#define PLAYED_TO_END 0.99
params ["_class", "", ["_played", 0]];

private _state = STATE;
(_state get "heard") params ["_heardClass"];
private _isCutShort = _class == _heardClass && _played < PLAYED_TO_END && !(toLower _class in (_state get "ownStarts"));
if (_class == "" || {_class != _state get "cue" && !_isCutShort}) exitWith {};

_state insert [["cue", ""], ["heard", ["", 0]], ["resumeAt", CBA_missionTime + (SETTINGS get "resumeDelay")]];
call FFATM_fnc_refresh;
