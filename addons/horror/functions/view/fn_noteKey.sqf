#include "..\..\script_component.hpp"
/*
 * Counts a key event. A held key repeats KeyDown, so a press counts only after a release.
 *
 * Arguments:
 * 0: DIK code, or CBA's code for the mouse <NUMBER>
 * 1: It went down <BOOL>
 *
 * Return Value:
 * The key is swallowed <BOOL>
 *
 * Public: No
 */

params ["_key", "_isDown"];

private _keys = NOTES get "keys";
_keys set ["events", (_keys get "events") + 1];
if !(_key in (VIEW getOrDefault ["wakeKeys", []])) exitWith {false};
if (_isDown && {!(_keys get "isHeld")}) then {_keys set ["presses", (_keys get "presses") + 1]};
_keys set ["isHeld", _isDown];
true
