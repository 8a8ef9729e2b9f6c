// ACE's settings, progress bar and fatigue.

["ace_common_allowFadeMusic", "CHECKBOX", "Allow turning down music", "ACE Common", true, 1] call CBA_fnc_addSetting;
["ace_advanced_fatigue_enabled", "CHECKBOX", "Enabled", "ACE Advanced Fatigue", true, 1] call CBA_fnc_addSetting;
ace_hearing_disableVolumeUpdate = false;
ace_medical_enabled = true;

ace_common_fnc_canInteractWith = compileFinal {
    params ["_unit", "_target", ["_exceptions", []]];
    private _owner = _target getVariable ["ace_common_owner", objNull];
    private _conditions = [
        ["isNotDead", alive _unit],
        ["isNotUnconscious", !(_unit getVariable ["ACE_isUnconscious", false])],
        ["notOnMap", !visibleMap],
        ["isNotInside", isNull objectParent _unit || {vehicle _unit == vehicle _target && {_unit != _target}}]
    ];
    _exceptions = _exceptions apply {toLower _x};
    (isNull _owner || {_owner == _unit}) && {_conditions findIf {!(_x select 1) && {!(toLower (_x select 0) in _exceptions)}} < 0}
};

ace_common_fnc_isAwake = compileFinal {
    params ["_unit"];
    alive _unit && {!(_unit getVariable ["ACE_isUnconscious", false])}
};

ace_common_fnc_displayTextStructured = compileFinal {
    private _text = param [0];
    if (_text isEqualType []) then {_text = format _text};
    hintSilent (if (_text isEqualType "") then {parseText _text} else {_text});
};

ace_common_fnc_progressBar = compileFinal {
    params ["_total", "_arguments", "_onFinish", "_onFail", ["_title", ""], ["_condition", {true}], ["_exceptions", []]];
    closeDialog 0;
    private _display = createDialog ["ace_common_ProgressBar_Dialog"];
    _display displayCtrl 2 ctrlSetText _title;
    private _bar = [_display, call CBA_fnc_currentUnit, CBA_missionTime, _total, _arguments, _onFinish, _onFail, _condition, _exceptions];
    [stage_fnc_stepProgressBar, 0, _bar] call CBA_fnc_addPerFrameHandler;
};

stage_fnc_stepProgressBar = compileFinal {
    params ["_bar", "_handle"];
    _bar params ["_display", "_unit", "_began", "_total", "_arguments", "_onFinish", "_onFail", "_condition", "_exceptions"];
    private _elapsed = CBA_missionTime - _began;
    private _code = switch (true) do {
        case (isNull _display): {1};
        case (_unit != call CBA_fnc_currentUnit || {!alive _unit}): {2};
        case (!([_arguments, _elapsed, _total, -1] call _condition)): {3};
        case (!([_unit, objNull, _exceptions] call ace_common_fnc_canInteractWith)): {4};
        case (_elapsed >= _total): {0};
        default {-1};
    };
    if (_code < 0) exitWith {_display displayCtrl 1 progressSetPosition (_elapsed / _total)};
    _display closeDisplay 0;
    _handle call CBA_fnc_removePerFrameHandler;
    [_arguments, _elapsed, _total, _code] call ([_onFail, _onFinish] select (_code == 0));
};

stage_dutyFactors = createHashMap;

// The number 1 is ignored, and leaves an older factor in place.
ace_advanced_fatigue_fnc_addDutyFactor = compileFinal {
    params [["_id", "", [""]], ["_factor", 1, [0, {}]]];
    if (_id != "" && {_factor isNotEqualTo 1}) then {stage_dutyFactors set [_id, _factor]};
};
ace_advanced_fatigue_fnc_removeDutyFactor = compileFinal {stage_dutyFactors deleteAt param [0, "", [""]]; nil};

stage_fnc_inspectAce = compileFinal {
    if (_this != "dutyFactors") exitWith {player call stage_fnc_patient select (_this == "pain")};
    createHashMapFromArray (stage_dutyFactors apply {[_x, if (_y isEqualType {}) then {player call _y} else {_y}]})
};
