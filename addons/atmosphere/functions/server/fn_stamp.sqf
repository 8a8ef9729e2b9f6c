#include "..\..\script_component.hpp"
/*
 * Puts the extension's programme, whose times count from now, on the shared clock.
 *
 * Arguments:
 * 0: Programme <HASHMAP>
 * 1: Now <NUMBER>
 *
 * Return Value:
 * The state to publish <HASHMAP>
 *
 * Public: No
 */

params ["_programme", "_now"];

private _timeline = _programme get "timeline";
private _state = +FFATM_noState;
{_state set [_x, _programme get _x]} forEach ["mode", "source", "volume", "overlay", "forcedMood"];
{_state set [_x, _timeline get _x]} forEach ["fadeOut", "fadeIn"];
_state set ["isRunning", true];
_state set ["switchAt", _now + (_timeline get "switchIn")];
{
    private _left = _programme get (_x + "Left");
    if (_left > 0) then {_state set [_x + "Until", _now + _left]};
} forEach ["forced", "horde"];

if ("current" in _timeline) then {
    private _track = _timeline get "current";
    _state insert [["track", _track get "key"], ["class", _track get "class"], ["duration", _track get "duration"], ["start", _now - (_track get "position")]];
};
if ("previous" in _timeline) then {
    private _track = _timeline get "previous";
    _state set ["previous", [_track get "class", _now - (_track get "position"), _track get "duration", _timeline get "previousLevel"]];
};
_state
