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

params [["_state", missionNamespace getVariable ["FF_horror_soulState", createHashMap], [createHashMap]]];

if (canSuspend) then {waitUntil {_state getOrDefault ["phase", ""] != "wake"}};
if (_state getOrDefault ["phase", ""] != "wake") exitWith {_state getOrDefault ["awake", false]};

private _settings = "soul" call FF_main_fnc_getSettings;
private _bound = (["FF Horror", "FF_horror_wake"] call CBA_fnc_getKeybind) select 5 select 0;
private _key = [_settings get "wakeKey", _bound] select (_bound > 0);
FF_horror_scene set ["key", _key];
if !("keyHandlers" in FF_horror_scene) then {
    FF_horror_scene set ["keyHandlers", [
        ["KeyDown", ["KeyDown", {[_this select 1, true] call FF_horror_fnc_noteKey}] call CBA_fnc_addDisplayHandler],
        ["KeyUp", ["KeyUp", {[_this select 1, false] call FF_horror_fnc_noteKey}] call CBA_fnc_addDisplayHandler]
    ]];
};

private _display = findDisplay IDD_MISSION;
if (isNull _display) exitWith {false};
(uiNamespace getVariable ["FF_horror_wakeControls", []]) params [["_label", controlNull], ["_bar", controlNull]];
if (isNull _bar) then {
    _label = _display ctrlCreate ["RscStructuredText", -1];
    _bar = _display ctrlCreate ["RscProgress", -1];
    uiNamespace setVariable ["FF_horror_wakeControls", [_label, _bar]];
    _label ctrlSetPosition [safeZoneX + 0.2 * safeZoneW, safeZoneY + 0.76 * safeZoneH, 0.6 * safeZoneW, 0.08 * safeZoneH];
    _bar ctrlSetPosition [safeZoneX + 0.35 * safeZoneW, safeZoneY + 0.85 * safeZoneH, 0.3 * safeZoneW, 0.015 * safeZoneH];
    {_x ctrlCommit 0} forEach [_label, _bar];
};

private _advice = switch (true) do {
    case (_state getOrDefault ["automatic", false]): {localize "STR_FF_Horror_wakeAutomatic"};
    case (_settings get "wakeMode" == "hold"): {localize "STR_FF_Horror_wakeHold"};
    default {localize "STR_FF_Horror_wakeMash"};
};
private _shield = [localize "STR_FF_Horror_wakeUnshielded", localize "STR_FF_Horror_wakeShielded"] select (_state get "shielded");
_label ctrlSetStructuredText parseText format ["<t align='center'>%1<br/>%2</t>", format [_advice, [keyName _key] call FF_main_fnc_escape], _shield];
_bar progressSetPosition (_state get "progress");
false
