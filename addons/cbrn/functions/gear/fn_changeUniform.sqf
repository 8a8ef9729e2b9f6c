#include "..\..\script_component.hpp"
/*
 * Puts a local unit into another uniform, with all that the old one's pockets held.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: Class <STRING>
 *
 * Public: No
 */

params ["_unit", "_class"];

// The game ignores a new loadout while a weapon is being switched.
if (isSwitchingWeapon _unit) exitWith {[FF_cbrn_fnc_changeUniform, _this, 0.5] call CBA_fnc_waitAndExecute};

// Only a loadout keeps each magazine's rounds, and CBA's keeps what radio mods need too.
private _extended = [_unit] call CBA_fnc_getLoadout;
_extended params [["_loadout", []]];
_loadout params ["", "", "", ["_uniform", []]];
_uniform params [["_old", ""], ["_pockets", []]];
if (!alive _unit || _old == _class) exitWith {};

_loadout set [3, [_class, _pockets]];
[_unit, _extended] call CBA_fnc_setLoadout;
if (_old != "") then {[_unit, _old, true, true] call CBA_fnc_addItem};
