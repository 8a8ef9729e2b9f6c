#include "..\..\script_component.hpp"
/*
 * Says what overrides the automatic mood now, on any machine.
 *
 * Return Value:
 * source, the one in force; track ("" for none), trackOffset and trackLeft; mood ("" for none) and
 * moodLeft; hordeLeft. Times are in seconds <HASHMAP>
 *
 * Example:
 * (call FFATM_fnc_getOverride) get "moodLeft"
 *
 * Public: Yes
 */

call FF_main_fnc_waitForStore;
private _music = MUSIC;
private _now = call FF_main_fnc_sharedTime;
private _moodLeft = ((_music get "forcedUntil") - _now) max 0;
private _override = createHashMapFromArray [
    ["source", _music get "source"],
    ["track", ""], ["trackOffset", 0], ["trackLeft", 0],
    ["mood", ["", _music get "forcedMood"] select (_moodLeft > 0)],
    ["moodLeft", _moodLeft],
    ["hordeLeft", ((_music get "hordeUntil") - _now) max 0]
];
if (_music get "source" == "priority") then {
    private _length = _music get "duration";
    private _offset = ((_now max (_music get "switchAt")) - (_music get "start")) min _length;
    _override insert [["track", _music get "track"], ["trackOffset", _offset], ["trackLeft", _length - _offset]];
};
_override
