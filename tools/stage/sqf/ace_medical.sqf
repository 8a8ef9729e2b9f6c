// ACE's wounds, pain and unconsciousness. Wounds never bleed or reach an organ, so only their sum can kill,
// and only where a run turns that rule on.

["ace_medical_fatalDamageSource", "LIST", "Fatal damage source", "ACE Medical", [[0, 1, 2], ["Organs", "Sum of trauma", "Either"], 0], 1] call CBA_fnc_addSetting;
["ace_medical_playerDamageThreshold", "SLIDER", "Player threshold", "ACE Medical", [0, 25, 1, 2], 1] call CBA_fnc_addSetting;
["ace_medical_AIDamageThreshold", "SLIDER", "AI threshold", "ACE Medical", [0, 25, 1, 2], 1] call CBA_fnc_addSetting;
["ace_medical_statemachine_AIUnconsciousness", "CHECKBOX", "AI unconsciousness", "ACE Medical", true, 1] call CBA_fnc_addSetting;

// Kept by unit, because a variable would pass to the next life. Each is [wounds, pain].
stage_patients = createHashMap;
stage_fnc_patient = compileFinal {stage_patients getOrDefault [netId _this, [[], 0], true]};

ace_medical_fnc_addDamageToUnit = compileFinal {
    params [["_unit", objNull, [objNull]], ["_damage", -1, [0]], ["_part", "", [""]], ["_type", "", [""]], ["_instigator", objNull, [objNull]]];
    private _parts = ["Head", "Body", "LeftArm", "RightArm", "LeftLeg", "RightLeg"];
    private _index = _parts findIf {_x == _part};
    if (_index < 0 || {!local _unit} || {!alive _unit} || {_damage < 0}) exitWith {
        "ace_medical_fnc_addDamageToUnit needs a local, living unit, a body part and damage of 0 or more" call stage_fnc_note;
        false
    };
    private _least = if (_type == "burn") then {0} else {0.1};
    private _wounds = _damage > 0 && {_damage >= _least} && {_type != "drowning"};
    if (_wounds) then {(_unit call stage_fnc_patient select 0) pushBack [_damage, _part, _type]};
    ["ace_medical_woundReceived", [_unit, [[_damage, _parts select _index, _damage]], _instigator, _type]] call CBA_fnc_localEvent;
    if (_wounds && {_index < 2} && {_unit call stage_fnc_isTraumaFatal}) then {_unit setDamage [1, true, _instigator, _instigator]};
    true
};

// The chance of death is a tenth at 0.5 over the thresholds of head and body together, and nine tenths at 0.8.
stage_fnc_isTraumaFatal = compileFinal {
    if (ace_medical_fatalDamageSource == 0) exitWith {false};
    private _threshold = [ace_medical_AIDamageThreshold, ace_medical_playerDamageThreshold] select isPlayer _this;
    private _excess = 0;
    {
        _x params ["_part", "_factor"];
        private _sum = 0;
        {if (_x select 1 == _part) then {_sum = _sum + (_x select 0)}} forEach (_this call stage_fnc_patient select 0);
        _excess = _excess + ((_sum - _factor * _threshold) max 0);
    } forEach [["Head", 1.25], ["Body", 1.5]];
    random 1 < 1 - exp -((_excess / 0.7045) ^ 6.5625)
};

ace_medical_fnc_adjustPainLevel = compileFinal {
    params ["_unit", "_amount"];
    if (!local _unit) exitWith {"ace_medical_fnc_adjustPainLevel needs a local unit" call stage_fnc_note};
    private _patient = _unit call stage_fnc_patient;
    _patient set [1, 0 max ((_patient select 1) + _amount) min 1];
    _unit setVariable ["ace_medical_pain", _patient select 1];
};

// Nobody wakes by chance: only when told to, or after the least time if that was asked for.
ace_medical_fnc_setUnconscious = compileFinal {
    params [["_unit", objNull, [objNull]], ["_isOut", true, [true]], ["_leastSeconds", 0, [0]], ["_wakes", false, [true]]];
    if (!alive _unit || {!(_unit isKindOf "CAManBase")}) exitWith {false};
    if (!local _unit) exitWith {["ace_medical_setUnconscious", _this, _unit] call CBA_fnc_targetEvent; true};
    if (_isOut isEqualTo (_unit getVariable ["ACE_isUnconscious", false])) exitWith {false};
    if (_isOut && {!isPlayer _unit} && {!ace_medical_statemachine_AIUnconsciousness}) exitWith {_unit setDamage 1; true};

    [_unit, _isOut] call stage_fnc_setUnconsciousState;
    if (_isOut && _wakes && {_leastSeconds > 0}) then {
        [{
            params ["_unit", "_since"];
            if (_unit getVariable "stage_unconsciousSince" == _since) then {[_unit, false] call ace_medical_fnc_setUnconscious};
        }, [_unit, time], _leastSeconds] call CBA_fnc_waitAndExecute;
    };
    true
};

["ace_medical_setUnconscious", {call ace_medical_fnc_setUnconscious}] call CBA_fnc_addEventHandler;

stage_fnc_setUnconsciousState = compileFinal {
    params ["_unit", "_isOut"];
    if (_isOut isEqualTo (_unit getVariable ["ACE_isUnconscious", false]) || {!local _unit}) exitWith {};
    _unit setVariable ["ACE_isUnconscious", _isOut, true];
    _unit setVariable ["stage_unconsciousSince", time];
    _unit setUnconscious _isOut;
    ["ace_unconscious", [_unit, _isOut]] call CBA_fnc_globalEvent;
};

ace_medical_fnc_fullHeal = compileFinal {
    params ["_unit"];
    stage_patients deleteAt netId _unit;
    _unit setVariable ["ace_medical_pain", 0];
    [_unit, false] call stage_fnc_setUnconsciousState;
};

addMissionEventHandler ["EntityRespawned", {(_this select 0) call ace_medical_fnc_fullHeal}];
addMissionEventHandler ["EntityKilled", {
    params ["_unit", "_killer", "_instigator"];
    if !(_unit isKindOf "CAManBase") exitWith {};
    [_unit, false] call stage_fnc_setUnconsciousState;
    ["ace_killed", [_unit, "#scripted", _killer, _instigator]] call CBA_fnc_localEvent;
}];
