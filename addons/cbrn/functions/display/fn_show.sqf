#include "..\..\script_component.hpp"
/*
 * Shows the player's state. Whatever it does not name is taken away.
 *
 * Arguments:
 * 0: The "display" of a reply <HASHMAP>
 *
 * Public: No
 */

params ["_display"];

private _old = STATE get "display";
STATE set ["display", _display];
private _unit = STATE get "unit";
[_display get "bar"] call FF_cbrn_fnc_showBar;

// Most changes are of the bar alone, as a supply drains.
_old set ["bar", _display getOrDefault ["bar", []]];
if (_old isEqualTo _display) exitWith {};

[_display get "agent"] call FF_cbrn_fnc_showAgent;
[_unit, _display get "gas"] call FF_cbrn_fnc_showGas;
[_unit, _display get "hose"] call FF_cbrn_fnc_showHose;
[_unit, _display getOrDefault ["offers", []]] call FF_cbrn_fnc_offer;

// While these last, the effects of replies set them.
if !(_display getOrDefault ["hasDetector", false]) then {
    ["RscWeaponChemicalDetector", false] call FF_cbrn_fnc_showLayer;
};
private _borrowed = STATE get "borrowed";
if ("load" in _borrowed && {!(_display getOrDefault ["isStrained", false])}) then {
    [_unit, [1, 1, 0]] call FF_cbrn_fnc_strain;
    _borrowed deleteAt "load";
};
if ("radio" in _borrowed && {!(_display getOrDefault ["isRadioLimited", false])}) then {
    [_unit, 1] call FF_cbrn_fnc_limitRadio;
    _borrowed deleteAt "radio";
};
