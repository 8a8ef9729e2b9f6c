#include "..\..\script_component.hpp"
/*
 * Keeps the unit that came early out of the world on its own machine, or lets it in.
 *
 * Arguments:
 * 0: Keep it out <BOOL>
 *
 * Public: No
 */

params ["_isParked"];

private _properties = [
    ["hidden", true, {isObjectHidden _this}, {param [0] hideObject param [1]}],
    ["simulated", false, {simulationEnabled _this}, {param [0] enableSimulation param [1]}]
];
// The mission's own respawn scripts have had their turn by the time that the unit is reported.
if (NOTES get "earlyId" != "") then {
    _properties pushBack ["mortal", false, {isDamageAllowed _this}, {param [0] allowDamage param [1]}];
};
[SOUL get "earlyUnit", NOTES get "wanted", _isParked, _properties] call FF_horror_fnc_borrow;
