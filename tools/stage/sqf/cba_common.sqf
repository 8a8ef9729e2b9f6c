// CBA's helpers that only combine commands.

CBA_fnc_currentUnit = compileFinal {missionNamespace getVariable ["BIS_fnc_moduleRemoteControl_unit", player]};
CBA_fnc_players = compileFinal {(allUnits + allDeadMen) select {isPlayer _x}};
CBA_fnc_isScheduled = compileFinal {canSuspend};
CBA_fnc_isRecompileEnabled = compileFinal {false};
CBA_fnc_isModLoaded = compileFinal {isClass (configFile >> "CfgPatches" >> param [0, "", [""]])};

CBA_fnc_directCall = compileFinal {
    params [["_stageCode", {}, [{}]], ["_stageArguments", []]];
    private _stageResult = [];
    isNil {_stageResult = [0] apply {_stageArguments call _stageCode}};
    _stageResult param [0]
};

CBA_fnc_execAfterNFrames = compileFinal {
    params [["_code", {}, [{}]], ["_arguments", []], ["_frames", 0, [0]]];
    if (_frames <= 0) exitWith {[_code, _arguments] call CBA_fnc_directCall};
    [CBA_fnc_execAfterNFrames, [_code, _arguments, _frames - 1]] call CBA_fnc_execNextFrame;
};

CBA_fnc_compileFunction = compileFinal {
    params [["_file", "", [""]], ["_name", "", [""]]];
    if (isNil {uiNamespace getVariable _name}) then {uiNamespace setVariable [_name, compileScript [_file, true]]};
    missionNamespace setVariable [_name, uiNamespace getVariable _name];
};

CBA_fnc_compileFinal = compileFinal {
    params [["_name", "", [""]], ["_code", {}, [{}, ""]]];
    missionNamespace setVariable [_name, compileFinal _code];
};

CBA_fnc_createNamespace = compileFinal {
    if (param [0, false, [false]]) exitWith {createVehicle ["CBA_NamespaceDummy", [-1000, -1000, 0]]};
    "CBA_NamespaceDummy" createVehicleLocal [-1000, -1000, 0]
};
CBA_fnc_deleteNamespace = compileFinal {deleteVehicle param [0, objNull, [objNull]]};

CBA_fnc_getPos = compileFinal {
    if (_this isEqualType [] && {(_this select 0) isEqualType 0}) exitWith {+_this};
    params [["_entity", objNull, [objNull, grpNull, "", []]]];
    switch (typeName _entity) do {
        case "OBJECT": {getPos _entity};
        case "GROUP": {getPos leader _entity};
        case "STRING": {getMarkerPos _entity};
        default {+_entity};
    }
};

CBA_fnc_shuffle = compileFinal {
    params [["_array", [], [[]]], ["_isInPlace", false, [false]]];
    private _shuffled = +_array call BIS_fnc_arrayShuffle;
    if (!_isInPlace) exitWith {_shuffled};
    {_array set [_forEachIndex, _x]} forEach _shuffled;
    _array
};

CBA_fnc_replace = compileFinal {
    params [["_rest", "", [""]], ["_find", "", [""]], ["_replacement", "", [""]]];
    private _done = "";
    while {_find != "" && {_find in _rest}} do {
        private _at = _rest find _find;
        _done = _done + (_rest select [0, _at]) + _replacement;
        _rest = _rest select [_at + count _find];
    };
    _done + _rest
};

CBA_fnc_sanitizeHTML = compileFinal {
    private _text = param [0, "", [""]];
    {_text = ([_text] + _x) call CBA_fnc_replace} forEach [["&", "&amp;"], ["<", "&lt;"], [">", "&gt;"], ["&lt;br/&gt;", "<br/>"]];
    _text
};

CBA_fnc_addEventHandlerArgs = compileFinal {
    params [["_type", "", [""]], ["_code", {}, [{}]], ["_arguments", []]];
    private _entry = [_arguments, _code, _type];
    private _id = [_type, _entry call stage_fnc_bindArguments] call CBA_fnc_addEventHandler;
    _entry pushBack _id;
    _id
};

CBA_fnc_addBISEventHandler = compileFinal {
    params ["_thing", ["_type", "", [""]], ["_code", {}, [{}]], ["_arguments", []]];
    private _entry = [_arguments, _code, _type];
    private _handler = [_type, _entry call stage_fnc_bindArguments];
    private _id = switch (typeName _thing) do {
        case "OBJECT": {_thing addEventHandler _handler};
        case "DISPLAY": {_thing displayAddEventHandler _handler};
        case "CONTROL": {_thing ctrlAddEventHandler _handler};
        case "NAMESPACE": {addMissionEventHandler _handler};
        default {"CBA_fnc_addBISEventHandler takes an object, a display, a control or missionNamespace" call stage_fnc_fail};
    };
    _entry pushBack _id;
    _id
};

stage_boundArguments = [];
stage_fnc_bindArguments = compileFinal {
    compile format [
        "(stage_boundArguments select %1) params ['_thisArgs', '_thisFnc', '_thisType', '_thisId']; call _thisFnc",
        stage_boundArguments pushBack _this
    ]
};

// One engine handler for each key, moved to whichever unit the player controls.
CBA_fnc_addBISPlayerEventHandler = compileFinal {
    params [["_key", "", [""]], ["_type", "", [""]], ["_code", {}, [{}]], ["_ignoreVirtual", true, [true]]];
    if (isNil "stage_playerHandlers") then {
        stage_playerHandlers = createHashMap;
        ["unit", {
            params ["_new", "_old"];
            {
                [_old, _x, _y] call stage_fnc_dropPlayerHandler;
                [_new, _x, _y] call stage_fnc_givePlayerHandler;
            } forEach stage_playerHandlers;
        }] call CBA_fnc_addPlayerEventHandler;
    };
    private _variable = "cba_events_playerEvents_" + toLower _key;
    if (_variable in stage_playerHandlers) exitWith {
        format ["CBA_fnc_addBISPlayerEventHandler already has the key ""%1""", _key] call stage_fnc_fail;
    };
    stage_playerHandlers set [_variable, [_type, _code, _ignoreVirtual]];
    [call CBA_fnc_currentUnit, _variable, [_type, _code, _ignoreVirtual]] call stage_fnc_givePlayerHandler
};

CBA_fnc_removeBISPlayerEventHandler = compileFinal {
    private _variable = "cba_events_playerEvents_" + toLower param [0, "", [""]];
    if (isNil "stage_playerHandlers" || {!(_variable in stage_playerHandlers)}) exitWith {false};
    [call CBA_fnc_currentUnit, _variable, stage_playerHandlers deleteAt _variable] call stage_fnc_dropPlayerHandler;
    true
};

stage_fnc_givePlayerHandler = compileFinal {
    params ["_unit", "_variable", "_handler"];
    _handler params ["_type", "_code", "_ignoreVirtual"];
    if (_ignoreVirtual && {getNumber (configOf _unit >> "isPlayableLogic") == 1}) exitWith {false};
    // A respawned unit has inherited both the handler and its number.
    if (_unit getVariable [_variable, -1] < 0) then {_unit setVariable [_variable, _unit addEventHandler [_type, _code]]};
    true
};

stage_fnc_dropPlayerHandler = compileFinal {
    params ["_unit", "_variable", "_handler"];
    private _id = _unit getVariable [_variable, -1];
    if (_id < 0) exitWith {};
    _unit removeEventHandler [_handler select 0, _id];
    _unit setVariable [_variable, nil];
};

stage_featureCameras = [
    ["curator", {!isNull curatorCamera}],
    ["nexus", {!isNull (missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull])}],
    ["arsenal", {!isNull (uiNamespace getVariable ["BIS_fnc_arsenal_cam", objNull])}]
];

CBA_fnc_registerFeatureCamera = compileFinal {
    params [["_name", "", [""]], ["_isActive", {}, [{}]]];
    if (_name == "" || {_isActive isEqualTo {}} || {stage_featureCameras findIf {_x select 0 == _name} >= 0}) exitWith {false};
    stage_featureCameras pushBack [_name, _isActive];
    true
};

CBA_fnc_getActiveFeatureCamera = compileFinal {
    private _index = stage_featureCameras findIf {call (_x select 1)};
    if (_index < 0) then {""} else {stage_featureCameras select _index select 0}
};

CBA_fnc_notify = compileFinal {
    private _lines = if (_this isEqualType []) then {_this} else {[_this]};
    if !(_lines param [0, []] isEqualType []) then {_lines = [_lines]};
    hintSilent parseText (_lines select {_x isEqualType []} apply {_x param [0, ""]} joinString "<br/>");
};
