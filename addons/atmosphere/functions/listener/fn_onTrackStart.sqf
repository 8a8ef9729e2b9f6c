#include "..\..\script_component.hpp"
/*
 * Makes way when the mission, or another mod, starts music of its own on this machine.
 *
 * Arguments:
 * Those of the MusicStart event
 *
 * Public: No
 */

// The score comes back after this long, should a cue of unknown length never be stopped.
#define LONGEST_WAIT 600
params ["_class", "", ["_played", 0], ["_length", 0]];

private _state = STATE;
private _ownStarts = _state get "ownStarts";
if (toLower _class in _ownStarts) exitWith {
    _ownStarts deleteAt (_ownStarts find toLower _class);
    // A cue that began in the same frame has been cut off, and is not waited for.
    if (_state get "cue" != "") then {[_state get "cue"] call FFATM_fnc_onTrackStop};
};

private _left = [LONGEST_WAIT, (1 - _played) * _length + 1] select (_length > 0);
_state insert [["cue", _class], ["heard", ["", 0]], ["resumeAt", CBA_missionTime + _left]];
call FFATM_fnc_refresh;
