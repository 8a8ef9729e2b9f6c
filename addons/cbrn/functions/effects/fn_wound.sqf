#include "..\..\script_component.hpp"
/*
 * Wounds the player, through ACE's medical system where that is on.
 *
 * Arguments:
 * 0: How many wounds <NUMBER>
 * 1: The damage of each <NUMBER>
 *
 * Public: No
 */

params ["_count", "_damage"];

private _unit = FF_cbrn_unit;
for "_wound" from 1 to _count do {
    if (!alive _unit) exitWith {};
    if (missionNamespace getVariable ["ace_medical_enabled", false]) then {
        [_unit, _damage, "Body", FF_cbrn_settings get "damageType"] call ace_medical_fnc_addDamageToUnit;
    } else {
        _unit setDamage ((damage _unit + _damage) min 1);
    };
    ["FF_cbrn_wounded", [_unit, _damage]] call CBA_fnc_localEvent;
};
