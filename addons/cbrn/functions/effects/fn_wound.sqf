#include "..\..\script_component.hpp"
/*
 * Wounds a local unit, through ACE's medical system where that is on.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: How many wounds <NUMBER>
 * 2: May hold the "settings" that count in place of this machine's <HASHMAP>
 *
 * Public: No
 */

params ["_unit", "_count", "_context"];

private _settings = _context getOrDefault ["settings", STATE get "settings"];
private _damage = _settings get "damageAmount";
for "_wound" from 1 to _count do {
    if (!alive _unit) exitWith {};
    if HAS_ACE_MEDICAL then {
        [_unit, _damage, "Body", _settings get "damageType"] call ace_medical_fnc_addDamageToUnit;
    } else {
        // setDamage sets every part. That must neither mend one that is worse, nor lame a limb.
        getAllHitPointsDamage _unit params [["_parts", []], "", "_before"];
        private _overall = (damage _unit + _damage) min 1;
        _unit setDamage _overall;
        {
            private _old = _before select _forEachIndex;
            private _isLimb = toLower _x regexMatch ".*(arm|hand|leg)s?";
            if (alive _unit && {_isLimb || _old > _overall}) then {_unit setHitIndex [_forEachIndex, _old]};
        } forEach _parts;
    };
    ["FF_cbrn_wounded", [_unit, _damage]] call CBA_fnc_localEvent;
};
