#include "..\..\script_component.hpp"
/*
 * Puts the extension's music, whose times count from a step, on the shared clock.
 *
 * Arguments:
 * 0: Music <HASHMAP>
 * 1: The shared time of that step <NUMBER>
 *
 * Return Value:
 * The music as FFATM_state has it <HASHMAP>
 *
 * Public: No
 */

params ["_music", "_now"];

private _timeline = _music get "timeline";
private _stamped = +(STATE get "off");
{_stamped set [_x, _music get _x]} forEach ["mode", "source", "volume", "overlay", "forcedMood"];
{_stamped set [_x, _timeline get _x]} forEach ["fadeOut", "fadeIn"];
_stamped insert [["isRunning", true], ["switchAt", _now + (_timeline get "switchIn")]];
if (_music get "forcedLeft" > 0) then {_stamped set ["forcedUntil", _now + (_music get "forcedLeft")]};
if (_music get "hordeLeft" > 0) then {_stamped set ["hordeUntil", _now + (_music get "hordeLeft")]};

private _describe = {[_this get "class", _now - (_this get "position"), _this get "duration"]};
if ("current" in _timeline) then {
    _stamped set ["track", _timeline get "current" get "key"];
    _stamped insert [true, [["class", "start", "duration"], (_timeline get "current") call _describe]];
};
if ("previous" in _timeline) then {
    _stamped set ["previous", ((_timeline get "previous") call _describe) + [_timeline get "previousLevel"]];
};
_stamped
