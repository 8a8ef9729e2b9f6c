#include "..\..\script_component.hpp"
/*
 * Tells the player what to do in this phase.
 *
 * Public: No
 */

private _phase = SOUL get "phase";

if (_phase == "seek") exitWith {
    private _orb = ASLToAGL (SOUL get "orbPosition");
    private _distances = (NOTES get "candidates") apply {_orb distance _x};
    private _goal = if (_distances isEqualTo []) then {localize "STR_FF_Horror_seekNone"} else {
        format [localize "STR_FF_Horror_seekNearest", round selectMin _distances]
    };
    private _lines = [localize "STR_FF_Horror_seek", _goal, localize "STR_FF_Horror_seekKeys"];
    [findDisplay IDD_SPECTATOR, _lines] call FF_horror_fnc_showPanel;
};
if !(_phase in ["gone", "wake"]) exitWith {};

call FF_horror_fnc_listenForKeys;
if (_phase == "gone") exitWith {
    [findDisplay IDD_MISSION, call FF_horror_fnc_describeWait] call FF_horror_fnc_showPanel;
};

private _advice = switch (true) do {
    case (SOUL getOrDefault ["automatic", false]): {localize "STR_FF_Horror_wakeAutomatic"};
    case (SETTINGS get "wakeMode" == "hold"): {localize "STR_FF_Horror_wakeHold"};
    default {localize "STR_FF_Horror_wakeMash"};
};
private _lines = [format [_advice, [VIEW get "wakeKeys" param [0]] call CBA_fnc_localizeKey]];
[findDisplay IDD_MISSION, _lines + call FF_horror_fnc_describeWait, SOUL get "progress"] call FF_horror_fnc_showPanel;
