// One CBRN tick, in one function. Whatever has not changed is not worked out or written again.

private _seconds = (CBA_missionTime - baseline_lastTime) min 5;
baseline_lastTime = CBA_missionTime;
private _unit = player;
if (!alive _unit || missionNamespace getVariable ["FF_horror_soulRunning", false]) exitWith {};
private _config = baseline_config;
private _maxDanger = _config get "maxDanger";

// Danger.
private _position = eyePos _unit;
private _isSheltered = !isDamageAllowed _unit
    || {!isNull objectParent _unit && {_config get "vehicleShelter" == "all" || {_unit call baseline_fnc_isEnclosed}}}
    || {!isNull getAssignedCuratorLogic _unit && {_config get "zeusShelter" == "always" || {!isNull curatorCamera}}};
private _danger = 0;
if !(_isSheltered || {"safePredicate" in _config && {[_unit, _position] call (_config get "safePredicate")}}) then {
    if ("dangerProvider" in _config) exitWith {_danger = ([_unit, _position] call (_config get "dangerProvider")) max 0};
    private _height = _position select 2;
    if (_config get "followWorldFog") then {
        fogParams params ["_value", "_decay", "_base"];
        private _density = (_value * exp (_decay * (_base - _height))) min 1;
        private _top = if ("fogTopProvider" in _config) then {[_unit, _position] call (_config get "fogTopProvider")} else {_config getOrDefault ["fogTopASL", 1e5]};
        _danger = linearConversion [_config get "fogDangerStart", _config get "fogDangerFull", _density, 0, _maxDanger, true]
            * linearConversion [0, _config get "fogTransition", _top - _height, 0, 1, true];
    };
    {
        (baseline_zones select _x) params ["_centre", "_radius", "_inner", "_strength", "_floor", "_top"];
        private _distance = _position distance2D _centre;
        if (_distance <= _radius && _height >= _floor && _height <= _top) then {
            if (_distance > _inner) then {_strength = _strength * (_radius - _distance) / (_radius - _inner)};
            _danger = _danger max _strength;
        };
    } forEach (baseline_centres inAreaArrayIndexes [_position, baseline_reach, baseline_reach]);
};
if (_danger > 0 && {baseline_safeAreas findIf {_position inArea _x} >= 0}) then {_danger = 0};
_danger = _danger min _maxDanger;
private _share = _danger / _maxDanger;

// Supplies. `_covered` is the seconds of this step that were breathed through air or a filter.
private _mode = "none";
private _minutes = 0;
private _covered = 0;
private _drained = 0;
private _family = baseline_masks get goggles _unit;
private _hasMask = !isNil "_family";
if (_hasMask) then {
    if (_unit getVariable ["FF_horror_cbrnConnected", false] && {backpack _unit in baseline_packs}) then {
        private _pack = backpackContainer _unit;
        _minutes = _pack getVariable ["FF_horror_cbrnMinutes", _config get "airMinutes"];
        if (_minutes == 0) exitWith {};
        _covered = _seconds;
        if (!_isSheltered) then {
            _drained = (_seconds / 60) min _minutes;
            _minutes = _minutes - _drained;
            _pack setVariable ["FF_horror_cbrnMinutes", _minutes];
        };
        if (_minutes > 0) then {_mode = "air"} else {_covered = _drained * 60};
    };
    if (_minutes > 0 || _family == "") exitWith {};
    private _filters = _unit getVariable "FF_horror_cbrnMaskMinutes";
    _minutes = _filters getOrDefaultCall [_family, {[0, _config get "filterMinutes"] select (_family == goggles _unit)}, true];
    if (_minutes == 0) exitWith {};
    if (_danger > 0) then {
        _drained = ((_seconds - _covered) / 60) min _minutes;
        _minutes = _minutes - _drained;
        _filters set [_family, _minutes];
    };
    if (_minutes > 0) then {
        _mode = "filter";
        _covered = _seconds;
    } else {
        _covered = _covered + _drained * 60;
    };
};
if (_drained > 0) then {
    private _left = _minutes * 60;
    if (_left <= _config get "lowSupplySeconds" && {
        [_config get "lowSupplySeconds", _config get "criticalSupplySeconds", 0] findIf {_left <= _x && _left + _drained * 60 > _x} >= 0
    }) then {
        hintSilent format ["%1 s of supply left", ceil _left];
        playSoundUI ["3DEN_notificationWarning"];
    };
    if (CBA_missionTime < baseline_nextPublish) exitWith {};
    baseline_nextPublish = CBA_missionTime + 30;
    _unit setVariable ["FF_horror_cbrnMaskMinutes", _unit getVariable "FF_horror_cbrnMaskMinutes", true];
    if (_mode == "air") then {backpackContainer _unit setVariable ["FF_horror_cbrnMinutes", _minutes, true]};
};

// Harm.
private _hasSuit = uniform _unit in baseline_suits;
private _exposure = _unit getVariable ["FF_horror_cbrnExposure", 0];
private _choked = if (_danger > 0) then {_seconds - _covered} else {0};
private _breathed = _share * _choked;
private _leaked = 0;
if (_hasSuit) then {_breathed = _breathed * (_config get "suitFactor")} else {_leaked = _share * _covered * (_config get "suitLeak")};
private _dose = _breathed + _leaked;
if (_dose > 0) then {
    // In a suit, the seconds before a supply ran out were harmless.
    if (_hasSuit) then {_exposure = (_exposure - _covered * (_config get "recoveryRate")) max 0};
    _exposure = _exposure + _dose;
    private _threshold = _config get "damageThreshold";
    while {_exposure >= _threshold} do {
        _exposure = _exposure - _threshold;
        if (baseline_hasAce) then {
            [_unit, _config get "damageAmount", "Body", _config get "damageType"] call ace_medical_fnc_addDamageToUnit;
        } else {
            _unit setDamage (damage _unit + (_config get "damageAmount"));
        };
    };
    _unit setVariable ["FF_horror_cbrnExposure", _exposure];
    private _painful = [_breathed, _dose] select (_config get "missingSuitPainEnabled");
    if (baseline_hasAce && _painful > 0) then {[_unit, _painful * (_config get "painRate")] call ace_medical_fnc_adjustPainLevel};
} else {
    if (_exposure > 0) then {_unit setVariable ["FF_horror_cbrnExposure", (_exposure - _seconds * (_config get "recoveryRate")) max 0]};
};

// Breathing stress, and the values that it borrows.
private _stress = _unit getVariable ["FF_horror_cbrnBreathStress", 0];
if (_stress + _choked > 0) then {
    _stress = (((_stress - (_seconds - _choked) / (_config get "stressFallTime")) max 0) + _choked / (_config get "stressRiseTime")) min 1;
    _unit setVariable ["FF_horror_cbrnBreathStress", _stress];
};
private _strain = [_stress, 0] select _isSheltered;
if (_strain + baseline_strain > 0) then {
    private _cap = 60 * linearConversion [0, 1, _strain, 1, _config get "stressStaminaCap"];
    if (getStamina _unit > _cap) then {_unit setStamina _cap};
    private _load = _unit getUnitTrait "loadCoef";
    if (_strain == baseline_strain && _load == baseline_load) exitWith {};
    if (_load != baseline_load) then {baseline_loadBase = _load};
    private _factor = linearConversion [0, 1, _strain, 1, _config get "stressLoadFactor"];
    baseline_load = baseline_loadBase * _factor;
    baseline_strain = _strain;
    _unit setUnitTrait ["loadCoef", baseline_load];
    _unit setVariable ["FF_horror_cbrnAppliedLoadCoef", _factor];
    baseline_blur ppEffectAdjust [_strain * (_config get "stressBlur")];
    baseline_blur ppEffectCommit 0.5;
};
if (baseline_hasTfar && _share + baseline_share > 0) then {
    private _range = _unit getVariable ["tf_sendingDistanceMultiplicator", 1];
    if (_share == baseline_share && _range == baseline_radio) exitWith {};
    if (_range != baseline_radio) then {baseline_radioBase = _range};
    baseline_radio = baseline_radioBase * linearConversion [0, 1, _share, 1, _config get "radioRangeFactor"];
    baseline_share = _share;
    _unit setVariable ["tf_sendingDistanceMultiplicator", baseline_radio];
};

// The supply bar and the detector.
private _bar = if (_hasMask && !_isSheltered) then {
    [_mode, ceil (100 * _minutes / (_config get (["filterMinutes", "airMinutes"] select (_mode == "air")))), ceil _minutes]
} else {
    []
};
if (_bar isNotEqualTo baseline_bar) then {
    if (baseline_bar isEqualTo []) then {"baseline_bar" cutRsc ["FF_cbrn_SupplyBar", "PLAIN", 1, false]};
    baseline_bar = _bar;
    if (_bar isEqualTo []) exitWith {"baseline_bar" cutText ["", "PLAIN"]};
    private _display = uiNamespace getVariable "FF_cbrn_SupplyBar";
    (_display displayCtrl 10) ctrlSetText format ["%1: %2 min", _mode, _bar select 2];
    (_display displayCtrl 11) progressSetPosition ((_bar select 1) / 100);
};
private _reading = -1;
if ("ChemicalDetector_01_watch_F" in assignedItems _unit) then {
    _reading = (round (1000 * _share) / 100) min 9.99;
    if (_share == 0 || CBA_missionTime < baseline_nextBeep) exitWith {};
    baseline_nextBeep = CBA_missionTime + linearConversion [0, 1, _share, 2.75, 0.25];
    playSoundUI ["Beep_Target", 1, 1 + _share / 2, true];
};
if (_reading != baseline_reading) then {
    if (baseline_reading < 0) then {"baseline_detector" cutRsc ["RscWeaponChemicalDetector", "PLAIN", 1, false]};
    baseline_reading = _reading;
    if (_reading < 0) exitWith {"baseline_detector" cutText ["", "PLAIN"]};
    (uiNamespace getVariable "RscWeaponChemicalDetector" displayCtrl 101) ctrlAnimateModel ["Threat_Level_Source", _reading, true];
};

// Events.
if ([_mode, _hasSuit] isNotEqualTo baseline_protection) then {
    private _change = [_unit, [_mode, _hasSuit], baseline_protection];
    baseline_protection = [_mode, _hasSuit];
    ["baseline_protectionChanged", _change] call CBA_fnc_localEvent;
    _change call (_config getOrDefault ["onProtectionChanged", {}]);
};
if (_danger != baseline_danger) then {
    private _change = [_unit, _danger, baseline_danger];
    baseline_danger = _danger;
    _unit setVariable ["FF_horror_cbrnDanger", _danger];
    ["baseline_dangerChanged", _change] call CBA_fnc_localEvent;
    _change call (_config getOrDefault ["onDangerChanged", {}]);
};
