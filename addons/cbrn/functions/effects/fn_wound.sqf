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
        // setDamage sets every part, which would mend one that is worse.
        getAllHitPointsDamage _unit params [["_parts", []], "", "_before"];
        private _overall = (damage _unit + _damage) min 1;
        _unit setDamage _overall;
        {
            if (_before select _forEachIndex > _overall) then {_unit setHitPointDamage [_x, _before select _forEachIndex]};
        } forEach _parts;
    };
    ["FF_cbrn_wounded", [_unit, _damage]] call CBA_fnc_localEvent;
};
