// CBA's settings. A setting has a value and a priority from each of three sources.
// The highest priority wins, and a tie goes to the client, then to the mission.

cba_settings_allSettings = [];
cba_settings_runAtSettingsInitialized = [];
stage_settings = createHashMap;
stage_settingSources = createHashMapFromArray [
    ["client", createHashMap], ["mission", createHashMap], ["server", createHashMap]
];

CBA_fnc_addSetting = compileFinal {
    params [
        ["_name", "", [""]], ["_type", "", [""]], ["_title", "", ["", []]], ["_category", "", ["", []]],
        ["_info", []], ["_scope", 0, [false, 0]], ["_onChange", {}, [{}]]
    ];
    _type = toUpper _type;
    private _default = switch (_type) do {
        case "CHECKBOX": {_info param [0, false, [false]]};
        case "EDITBOX": {_info param [0, "", [""]]};
        case "LIST": {
            _info params [["_values", [], [[]]], ["_labels", [], [[]]], ["_index", 0, [0]]];
            if (_values isEqualTo []) then {{_values pushBack _forEachIndex} forEach _labels};
            _values param [_index]
        };
        case "SLIDER";
        case "TIME": {_info param [2, 0, [0]]};
        case "COLOR": {_info};
        default {nil};
    };
    if (_name == "" || {_category param [0, ""] == ""} || {isNil "_default"}) exitWith {
        format ["the CBA setting ""%1"" lacks a name, a category, a known type or a default", _name] call stage_fnc_fail;
    };

    cba_settings_allSettings pushBackUnique _name;
    stage_settings set [toLower _name, [_default, _type, _info, [0, 1, 2] select _scope, _onChange]];
    (stage_settingSources get "mission" getOrDefault [toLower _name, []]) params ["_value"];
    if (!isNil "_value" && {!([_name, _value] call CBA_settings_fnc_check)}) then {
        format ["CBA ignores the mission's value %1 for the setting %2", _value, _name] call stage_fnc_note;
        stage_settingSources get "mission" deleteAt toLower _name;
    };
    _name call stage_fnc_refreshSetting;
    0
};
CBA_settings_fnc_init = CBA_fnc_addSetting;

CBA_settings_fnc_check = compileFinal {
    params [["_name", "", [""]], "_value"];
    (stage_settings getOrDefault [toLower _name, []]) params ["", ["_type", ""], "_info"];
    !isNil "_value" && {
        switch (_type) do {
            case "CHECKBOX": {_value isEqualType false};
            case "EDITBOX": {_value isEqualType ""};
            case "LIST": {_value in (_info select 0)};
            case "SLIDER";
            case "TIME": {_value isEqualType 0 && {_value >= (_info select 0)} && {_value <= (_info select 1)}};
            case "COLOR": {_value isEqualTypeArray _info};
            default {false};
        }
    }
};

CBA_settings_fnc_get = compileFinal {
    params [["_name", "", [""]], ["_source", "priority", [""]]];
    private _key = toLower _name;
    if !(_key in stage_settings) exitWith {nil};
    (stage_settings get _key) params ["_default", "", "", "_scope"];
    private _fnc_entry = {stage_settingSources getOrDefault [toLower _this, createHashMap] getOrDefault [_key, [_default, 0]]};

    if (_source == "priority") then {
        private _mission = (("mission" call _fnc_entry) select 1) min 1;
        private _server = (("server" call _fnc_entry) select 1) max _scope;
        _source = switch (true) do {
            case (_scope == 2 || {_mission + _server == 0}): {"client"};
            case (_mission >= _server): {"mission"};
            default {"server"};
        };
    };
    (+(_source call _fnc_entry)) select 0
};

CBA_settings_fnc_set = compileFinal {
    params [["_name", "", [""]], "_value", ["_priority", 0, [false, 0]], ["_source", "client", [""]]];
    if (isNil "_value") then {_value = [_name, "default"] call CBA_settings_fnc_get};
    if (isNil "_value" || {!([_name, _value] call CBA_settings_fnc_check)}) exitWith {
        format ["CBA refuses that value for the setting %1", _name] call stage_fnc_note;
        false
    };
    private _change = [_name, _value, [0, 1, 2] select _priority, toLower _source];
    if (_source == "server" && isServer) exitWith {
        stage_settingSources get "client" set [toLower _name, [_value, 0]];
        ["stage_settingSet", _change, "stage_setting_" + toLower _name] call CBA_fnc_globalEventJIP;
        true
    };
    if !(toLower _source in ["client", "mission"]) exitWith {
        format ["CBA refuses to set %1 for the source ""%2"" from this machine", _name, _source] call stage_fnc_note;
        false
    };
    ["stage_settingSet", _change] call CBA_fnc_localEvent;
    true
};

stage_fnc_refreshSetting = compileFinal {
    private _thisSetting = _this;
    private _value = _thisSetting call CBA_settings_fnc_get;
    missionNamespace setVariable [_thisSetting, _value];
    if (isNil "cba_settings_ready") exitWith {};
    _value call (stage_settings get toLower _thisSetting select 4);
    ["CBA_SettingChanged", [_thisSetting, _value]] call CBA_fnc_localEvent;
};

// One frame after postInit.
stage_fnc_initSettings = compileFinal {
    ["CBA_beforeSettingsInitialized", []] call CBA_fnc_localEvent;
    cba_settings_ready = true;
    {_x call stage_fnc_refreshSetting} forEach cba_settings_allSettings;
    {(_x select 1) call (_x select 0)} forEach cba_settings_runAtSettingsInitialized;
    cba_settings_runAtSettingsInitialized = nil;
    ["CBA_settingsInitialized", []] call CBA_fnc_localEvent;
};

["stage_settingSet", {
    params ["_name", "_value", "_priority", "_source"];
    stage_settingSources get _source set [toLower _name, [_value, _priority]];
    if (toLower _name in stage_settings) then {_name call stage_fnc_refreshSetting};
}] call CBA_fnc_addEventHandler;

addMissionEventHandler ["Loaded", {{_x call stage_fnc_refreshSetting} forEach cba_settings_allSettings}];

// Each statement is `force force name = value`, with up to two of `force`.
if (fileExists "cba_settings.sqf") then {
    {
        private _split = _x find "=";
        if (_split < 0) then {continue};
        private _words = toLower (_x select [0, _split]) splitString toString [9, 10, 13, 32];
        private _value = parseSimpleArray ("[" + trim (_x select [_split + 1]) + "]") select 0;
        stage_settingSources get "mission" set [_words select -1, [_value, count _words - 1]];
    } forEach (preprocessFile "cba_settings.sqf" splitString ";");
};
