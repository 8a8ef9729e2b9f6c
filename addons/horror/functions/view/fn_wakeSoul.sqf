#include "..\..\script_component.hpp"
/*
 * Shows the wake bar and listens for the wake key, while the soul is in its body. In a scheduled script
 * it waits for the end of that phase.
 *
 * Arguments:
 * 0: State (default: FF_horror_soulState) <HASHMAP>
 *
 * Return Value:
 * The bar has reached its goal, which takes a shield <BOOL>
 *
 * Example:
 * [] spawn {if ([] call FF_horror_fnc_wakeSoul) then {playSound "gasp"}}
 *
 * Public: Yes
 */

#define FIRST_BINDING 5
params [["_state", SOUL, [createHashMap]]];

if (canSuspend) then {waitUntil {_state getOrDefault ["phase", ""] != "wake"}};
if (_state getOrDefault ["phase", ""] != "wake") exitWith {_state getOrDefault ["awake", false]};

// A key that the player has bound replaces the setting.
((["FF Horror", "FF_horror_wake"] call CBA_fnc_getKeybind) param [FIRST_BINDING]) params ["_bound"];
VIEW set ["key", [SETTINGS get "wakeKey", _bound] select (_bound > 0)];
if !("keyHandlers" in VIEW) then {
    VIEW set ["keyHandlers", [
        ["KeyDown", {[param [1], true] call FF_horror_fnc_noteKey}],
        ["KeyUp", {[param [1], false] call FF_horror_fnc_noteKey}]
    ] apply {[_x param [0], _x call CBA_fnc_addDisplayHandler]}];
};

private _display = findDisplay IDD_MISSION;
if (isNull _display) exitWith {false};
(uiNamespace getVariable ["FF_horror_controls", []]) params [["_label", controlNull], ["_bar", controlNull]];
if (isNull _bar) then {
    _label = _display ctrlCreate ["RscStructuredText", -1];
    _bar = _display ctrlCreate ["RscProgress", -1];
    uiNamespace setVariable ["FF_horror_controls", [_label, _bar]];
    _label ctrlSetPosition [0.5 - 0.3 * safeZoneW, 0.5 + 0.26 * safeZoneH, 0.6 * safeZoneW, 0.08 * safeZoneH];
    _bar ctrlSetPosition [0.5 - 0.15 * safeZoneW, 0.5 + 0.35 * safeZoneH, 0.3 * safeZoneW, 0.015 * safeZoneH];
    {_x ctrlCommit 0} forEach [_label, _bar];
};

private _advice = switch (true) do {
    case (_state getOrDefault ["automatic", false]): {localize "STR_FF_Horror_wakeAutomatic"};
    case (SETTINGS get "wakeMode" == "hold"): {localize "STR_FF_Horror_wakeHold"};
    default {localize "STR_FF_Horror_wakeMash"};
};
_advice = format [_advice, [keyName (VIEW get "key")] call FF_main_fnc_escape];
private _shield = [localize "STR_FF_Horror_wakeUnshielded", localize "STR_FF_Horror_wakeShielded"];
_shield = _shield select (_state get "shielded");
_label ctrlSetStructuredText parseText format ["<t align='center'>%1<br/>%2</t>", _advice, _shield];
_bar progressSetPosition (_state get "progress");
false
