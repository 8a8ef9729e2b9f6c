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

private _state = STATE;
private _now = call FF_main_fnc_sharedTime;
private _moodLeft = ((_state get "forcedUntil") - _now) max 0;
private _override = createHashMapFromArray [
    ["source", _state get "source"],
    ["track", ""], ["trackOffset", 0], ["trackLeft", 0],
    ["mood", ["", _state get "forcedMood"] select (_moodLeft > 0)],
    ["moodLeft", _moodLeft],
    ["hordeLeft", ((_state get "hordeUntil") - _now) max 0]
];
if (_state get "source" == "priority") then {
    private _offset = ((_now max (_state get "switchAt")) - (_state get "start")) min (_state get "duration");
    _override insert [["track", _state get "track"], ["trackOffset", _offset], ["trackLeft", (_state get "duration") - _offset]];
};
_override
