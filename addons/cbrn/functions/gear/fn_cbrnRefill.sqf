#include "..\..\script_component.hpp"
/*
 * Fills a unit's pack and the filter of its mask, at no cost. It works from any machine.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: "all" (default), "air" or "filter" <STRING>
 *
 * Return Value:
 * False if it could not be done. Relayed or for a remote unit, true says only that it was asked for <BOOL>
 *
 * Example:
 * [player, "air"] call FF_cbrn_fnc_cbrnRefill
 *
 * Public: Yes
 */

params [["_unit", objNull, [objNull]], ["_supply", "all", [""]]];

private _action = ["refill", "refillAir", "refillFilter"] param [["all", "air", "filter"] find toLower _supply, ""];
if (_action == "") exitWith {
    private _text = format ["expected ""all"", ""air"" or ""filter"", got ""%1""", _supply];
    [WARN_BAD_VALUE, "cbrnRefill", _text] call FF_main_fnc_warn;
    false
};
["cbrnRefill", [_unit, _supply], {[_unit, _action] call FF_cbrn_fnc_handleGear}] call FF_cbrn_fnc_onOwner
