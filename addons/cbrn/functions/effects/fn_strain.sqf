#include "..\..\script_component.hpp"
/*
 * Applies breathing stress.
 *
 * Arguments:
 * 0: Factor for the load <NUMBER>
 * 1: The share of stamina that may be left <NUMBER>
 * 2: Blur <NUMBER>
 *
 * Public: No
 */

#define FULL_STAMINA 60
#define BLUR_PRIORITY 460
params ["_load", "_stamina", "_blur"];

private _unit = FF_cbrn_unit;
if (_stamina < 1 && {isStaminaEnabled _unit}) then {_unit setStamina (getStamina _unit min (FULL_STAMINA * _stamina))};
private _old = if (isNull _unit) then {1} else {_unit getUnitTrait "loadCoef"};
// At full stress, each tick only checks that nobody else has written the trait.
if ([_this, _unit, _old] isEqualTo FF_cbrn_lastStrain) exitWith {};

if (isNull _unit) then {
    FF_cbrn_borrowed deleteAt "load";
    FF_cbrn_lastStrain = [];
} else {
    private _new = ["load", _old, _load] call FF_cbrn_fnc_borrow;
    if (_new != _old) then {_unit setUnitTrait ["loadCoef", _new]};
    _unit setVariable ["FF_horror_cbrnAppliedLoadCoef", _load];
    FF_cbrn_lastStrain = [_this, _unit, _new];
};

// ACE's advanced fatigue reads neither the trait nor the stamina.
if (_load != FF_cbrn_dutyFactor && {!isNil "ace_advanced_fatigue_fnc_addDutyFactor"}) then {
    if (_load == 1) then {["FF_cbrn"] call ace_advanced_fatigue_fnc_removeDutyFactor};
    if (FF_cbrn_dutyFactor == 1 && {missionNamespace getVariable ["ace_advanced_fatigue_enabled", false]}) then {
        ["FF_cbrn", {FF_cbrn_dutyFactor}] call ace_advanced_fatigue_fnc_addDutyFactor;
    };
    FF_cbrn_dutyFactor = _load;
};

if (_blur == 0) exitWith {
    if (FF_cbrn_blur >= 0) then {ppEffectDestroy FF_cbrn_blur};
    FF_cbrn_blur = -1;
};
if (FF_cbrn_blur < 0) then {FF_cbrn_blur = ["DynamicBlur", BLUR_PRIORITY] call FF_main_fnc_createEffect};
if (FF_cbrn_blur >= 0) then {
    FF_cbrn_blur ppEffectAdjust [_blur];
    FF_cbrn_blur ppEffectCommit FF_cbrn_interval;
};
