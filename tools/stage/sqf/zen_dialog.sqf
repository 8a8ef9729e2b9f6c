// ZEN's dialogs. An open one is a display that holds its rows, each as [type, label, tooltip, value, test, entries].

stage_zenSaved = createHashMap;
stage_zenDialogs = [];

// A row's default, and a test of the values that a person could enter in it with the data for that test.
stage_fnc_zenRow = compileFinal {
    params ["_type", "_info"];
    private _fnc_sameType = {_value isEqualType _data};
    switch (_type) do {
        case "CHECKBOX": {[_info param [0, false, [false]], [_fnc_sameType, true]]};
        case "COMBO";
        case "LIST": {
            _info params [["_values", [], [[]]], ["_labels", [], [[]]], ["_index", 0, [0]]];
            if (_values isEqualTo []) then {{_values pushBack _forEachIndex} forEach _labels};
            if (_index >= 0 && {_index < count _values}) then {[_values select _index, [{_value in _data}, _values]]} else {[]}
        };
        case "EDIT": {
            _info params [["_text", ""], ["_sanitise", {_this}, [{}]]];
            [if (_text isEqualType "") then {_text} else {str _text}, [{_value isEqualType "" && {_value = _value call _data; true}}, _sanitise]]
        };
        case "SLIDER": {
            _info params [["_min", 0, [0]], ["_max", 1, [0]], ["_default", 0, [0]]];
            [_min max _default min _max, [{_value isEqualType 0 && {_value >= _data select 0} && {_value <= _data select 1}}, [_min, _max]]]
        };
        case "TOOLBOX": {
            _info params [["_default", 0, [0, false]], "", "", ["_labels", [0, 1], [[]]]];
            if (_info param [1, 0] isEqualType []) then {_labels = _info select 1};
            if (_default isEqualType false && {count _labels == 2}) exitWith {[_default, [_fnc_sameType, true]]};
            private _indexes = [];
            {_indexes pushBack _forEachIndex} forEach _labels;
            [_indexes select _default, [{_value in _data}, _indexes]]
        };
        case "OWNERS": {[[_info param [0, []], _info param [1, []], _info param [2, []], _info param [3, 2]], [{_value isEqualTypeArray _data}, [[], [], [], 0]]]};
        case "VECTOR": {[if (_info select 0 isEqualType 0) then {_info} else {_info select 0}, [_fnc_sameType, []]]};
        case "COLOR";
        case "SIDES": {[_info, [_fnc_sameType, _info]]};
        default {[]};
    }
};

// What a combo box or list offers, as [value, text].
stage_fnc_zenEntries = compileFinal {
    params ["_values", ["_labels", []]];
    private _entries = [];
    {_entries pushBack [_x, (_labels param [_forEachIndex, str _x] param [0, ""]) call stage_fnc_translated]} forEach _values;
    _entries
};

zen_dialog_fnc_create = compileFinal {
    if (!hasInterface) exitWith {};
    params [["_title", "", [""]], ["_rows", [], [[]]], ["_onConfirm", {}, [{}]], ["_onCancel", {}, [{}]], ["_arguments", []], ["_saveId", "", [""]]];
    if (_saveId == "") then {_saveId = [_title, _rows, _onConfirm, _onCancel] joinString "$"};
    private _saved = stage_zenSaved getOrDefault [_saveId, []];
    private _isValid = true;
    {
        _x params [["_type", "", [""]], ["_name", "", ["", []]], ["_info", []], ["_isForced", false]];
        _type = toUpper _type splitString ":" param [0, ""];
        ([_type, _info] call stage_fnc_zenRow) params ["_value", "_test"];
        if (isNil "_value") exitWith {_isValid = false};
        if (!_isForced) then {_value = _saved param [_forEachIndex, _value]};
        private _entries = if (_type in ["COMBO", "LIST"]) then {_info call stage_fnc_zenEntries} else {[]};
        // As in ZEN, the caller's rows are overwritten, and are of no use for a second dialog.
        _rows set [_forEachIndex, ["zen_dialog_Row_" + _type, _name param [0, ""] call stage_fnc_translated, _name param [1, ""], _value, _test, _entries]];
    } forEach _rows;
    if (!_isValid) exitWith {"ZEN opens no dialog, because a row has a wrong type or no default" call stage_fnc_note; false};
    private _display = createDialog ["zen_common_RscDisplayScrollbars"];
    _display setVariable ["stage_dialog", [_title call stage_fnc_translated, +_rows, _onConfirm, _onCancel, _arguments, _saveId]];
    _display displayAddEventHandler ["KeyDown", {
        if (_this select 1 == 1) then {
            (_this select 0 getVariable "stage_dialog") params ["", "_rows", "", "_onCancel", "_arguments"];
            [_rows apply {_x select 3}, _arguments] call _onCancel;
        };
        false
    }];
    stage_zenDialogs pushBack _display;
    true
};

stage_fnc_topZenDialog = compileFinal {
    stage_zenDialogs = stage_zenDialogs select {!isNull _x};
    if (stage_zenDialogs isEqualTo []) then {displayNull} else {stage_zenDialogs select -1}
};

stage_fnc_inspectZenDialog = compileFinal {
    (call stage_fnc_topZenDialog getVariable ["stage_dialog", []]) params ["_title", "_rows"];
    if (isNil "_title") then {[]} else {[_title, _rows apply {[_x select 1, _x select 3]}]}
};

stage_fnc_inspectZenChoices = compileFinal {
    private _rows = call stage_fnc_topZenDialog getVariable ["stage_dialog", []] param [1, []];
    createHashMapFromArray (_rows select {_x select 5 isNotEqualTo []} apply {[_x select 1, _x select 5]})
};

// Returns whether there was a dialog, or what is wrong with the values.
stage_fnc_confirmZenDialog = compileFinal {
    params [["_entered", [], [[], createHashMap]]];
    private _display = call stage_fnc_topZenDialog;
    if (isNull _display) exitWith {false};
    (_display getVariable "stage_dialog") params ["", "_rows", "_onConfirm", "", "_arguments", "_saveId"];
    private _problem = "";
    if (_entered isEqualType createHashMap) then {
        private _unknown = keys _entered - (_rows apply {_x select 1});
        if (_unknown isNotEqualTo []) then {_problem = format ["the dialog has no row %1", str (_unknown select 0)]};
        _entered = _rows apply {_entered getOrDefault [_x select 1, _x select 3]};
    };
    if (count _entered > count _rows) then {_problem = format ["the dialog has only %1 rows", count _rows]};
    private _values = [];
    {
        private _value = _entered param [_forEachIndex, _x select 3];
        (_x select 4) params ["_test", "_data"];
        if (!call _test) then {_problem = format ["the row ""%1"" cannot hold %2", _x select 1, _value]};
        _values pushBack _value;
    } forEach _rows;
    if (_problem != "") exitWith {_problem};
    stage_zenSaved set [_saveId, +_values];
    [_values, _arguments] call _onConfirm;
    _display closeDisplay 1;
    true
};
