#include "..\..\script_component.hpp"
/*
 * Takes a key event. A held key repeats KeyDown, so a press counts only after a release.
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

#define LEFT_ARROW 203
#define RIGHT_ARROW 205
params ["_key", "_isDown"];

if (!_isDown && {_key in [LEFT_ARROW, RIGHT_ARROW]}) then {
    [[1, -1] select (_key == LEFT_ARROW)] call FF_horror_fnc_watchFriend;
};

// The game may ignore its own Zeus key while the player is dead or behind a scripted camera.
if (_isDown && {!isNull getAssignedCuratorLogic player} && {_key in actionKeys "CuratorInterface"}) exitWith {
    openCuratorInterface;
    true
};

private _keys = NOTES get "keys";
_keys set ["events", (_keys get "events") + 1];
if !(_key in (VIEW getOrDefault ["wakeKeys", []])) exitWith {false};
if (_isDown && {!(_keys get "isHeld")}) then {_keys set ["presses", (_keys get "presses") + 1]};
_keys set ["isHeld", _isDown];
true
