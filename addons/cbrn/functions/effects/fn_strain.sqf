#include "..\..\script_component.hpp"
/*
 * Applies breathing stress.
 *
 * Arguments:
 * 0: Unit <OBJECT>
 * 1: [factor for the load, the share of stamina that may be left, blur] <ARRAY>
 *
 * Public: No
 */

#define FULL_STAMINA 60
#define BLUR_PRIORITY 460
params ["_unit", "_strain"];
_strain params ["_load", "_stamina", "_blur"];

if (isStaminaEnabled _unit && _stamina < 1) then {_unit setStamina (getStamina _unit min (FULL_STAMINA * _stamina))};

private _state = STATE;
[_unit getUnitTrait "loadCoef"] params [["_old", 1]];
private _new = ["load", _old, _load] call FF_cbrn_fnc_borrow;
if (_new != _old) then {_unit setUnitTrait ["loadCoef", _new]};
_unit setVariable ["FF_horror_cbrnAppliedLoadCoef", _load];

// ACE's advanced fatigue reads neither the trait nor the stamina.
private _oldDuty = _state get "dutyFactor";
if (_load != _oldDuty && {!isNil "ace_advanced_fatigue_fnc_addDutyFactor"}) then {
    if (_load == 1) then {["FF_cbrn"] call ace_advanced_fatigue_fnc_removeDutyFactor};
    if (_oldDuty == 1 && {missionNamespace getVariable ["ace_advanced_fatigue_enabled", false]}) then {
        ["FF_cbrn", {STATE get "dutyFactor"}] call ace_advanced_fatigue_fnc_addDutyFactor;
    };
    _state set ["dutyFactor", _load];
};

private _effect = _state get "blur";
if (_blur == 0) exitWith {
    if (_effect >= 0) then {ppEffectDestroy _effect};
    _state set ["blur", -1];
};
if (_effect < 0) then {_effect = ["DynamicBlur", BLUR_PRIORITY] call FF_main_fnc_createEffect};
if (_effect < 0) exitWith {};
_effect ppEffectAdjust [_blur];
_effect ppEffectCommit (_state get "interval");
_state set ["blur", _effect];
