#include "..\..\script_component.hpp"
/*
 * Warns the player that a supply is low or empty.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: ["filter" or "air", whole seconds left] <ARRAY>
 *
 * Public: No
 */

params ["_unit", "_warning"];
_warning params ["_supply", "_left"];

private _texts = if (_supply == "air") then {
    [localize "STR_FF_Cbrn_low_air", localize "STR_FF_Cbrn_empty_air"]
} else {
    [localize "STR_FF_Cbrn_low_filter", localize "STR_FF_Cbrn_empty_filter"]
};
hintSilent format [_texts select (_left == 0), [_left, "MM:SS"] call BIS_fnc_secondsToString];
playSoundUI ["3DEN_notificationWarning"];
["FF_cbrn_supplyLow", [_unit, _supply, _left]] call CBA_fnc_localEvent;
