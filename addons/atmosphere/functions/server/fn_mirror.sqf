#include "..\..\script_component.hpp"
/*
 * Gives what a lost session needs to go on, as of the last step.
 *
 * Return Value:
 * The mirror, or nil for a fresh start <HASHMAP>
 *
 * Public: No
 */

private _state = STATE;
if !(_state get "isRunning") exitWith {};

private _mirror = +FFATM_readings;
_mirror set ["music", createHashMapFromArray [
    ["mode", _state get "mode"],
    ["isPriority", _state get "source" == "priority"],
    ["track", _state get "track"],
    ["position", FFATM_lastStep - (_state get "start")],
    ["switchIn", (_state get "switchAt") - FFATM_lastStep],
    ["forcedMood", _state get "forcedMood"],
    ["forcedLeft", (_state get "forcedUntil") - FFATM_lastStep],
    ["hordeLeft", (_state get "hordeUntil") - FFATM_lastStep]
]];
_mirror
