#include "..\..\script_component.hpp"
/*
 * Listens for the wake key, which may be on the mouse, for the arrows and for the Zeus key, until the view is closed.
 *
 * Public: No
 */

#define ALL_BINDINGS 8
// CBA's codes for mouse buttons and the wheel, which never come as KeyDown.
#define FIRST_BUTTON 0xF0
#define WHEEL_UP 0xF8
#define WHEEL_DOWN 0xF9

// Keys that the player has bound replace the setting.
private _bound = ((["FF Horror", "FF_horror_wake"] call CBA_fnc_getKeybind) param [ALL_BINDINGS]) apply {_x param [0]};
_bound = _bound select {_x > 0};
VIEW set ["wakeKeys", [_bound, [SETTINGS get "wakeKey"]] select (_bound isEqualTo [])];
if ("keyHandlers" in VIEW) exitWith {};

VIEW set ["keyHandlers", [
    ["KeyDown", {[param [1], true] call FF_horror_fnc_noteKey}],
    ["KeyUp", {[param [1], false] call FF_horror_fnc_noteKey}],
    ["MouseButtonDown", {[FIRST_BUTTON + param [1], true] call FF_horror_fnc_noteKey}],
    ["MouseButtonUp", {[FIRST_BUTTON + param [1], false] call FF_horror_fnc_noteKey}],
    ["MouseZChanged", {
        private _key = [WHEEL_UP, WHEEL_DOWN] select (param [1] < 0);
        {[_key, _x] call FF_horror_fnc_noteKey} forEach [true, false];
    }]
] apply {[_x param [0], _x call CBA_fnc_addDisplayHandler]}];
