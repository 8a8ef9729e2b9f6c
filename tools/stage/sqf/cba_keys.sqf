// CBA's display handlers, key handlers and keybinds.

stage_displayHandlers = [];

// A handler that comes before the mission's display is added once there is one.
stage_fnc_missionDisplayLoaded = compileFinal {
    params ["_display"];
    uiNamespace setVariable ["CBA_missionDisplay", _display];
    {
        if (_x isNotEqualTo []) then {_x set [2, _display displayAddEventHandler (_x select [0, 2])]};
    } forEach stage_displayHandlers;
};

CBA_fnc_addDisplayHandler = compileFinal {
    if (!hasInterface) exitWith {-1};
    params [["_type", "", [""]], ["_code", "", ["", {}]]];
    stage_displayHandlers pushBack [_type, _code, findDisplay 46 displayAddEventHandler [_type, _code]]
};

CBA_fnc_removeDisplayHandler = compileFinal {
    params [["_type", "", [""]], ["_id", -1, [0]]];
    if (_id < 0) exitWith {};
    (stage_displayHandlers param [_id, []]) params [["_known", ""], "", "_engineId"];
    if (_known != _type) exitWith {};
    findDisplay 46 displayRemoveEventHandler [_type, _engineId];
    stage_displayHandlers set [_id, []];
};

// Each is [id, type, key, modifiers, code, repeats, delay, when the key went down or -1, has run].
stage_keyHandlers = [];
stage_keyHandlersMade = 0;

CBA_fnc_addKeyHandler = compileFinal {
    if (!hasInterface) exitWith {""};
    params [
        ["_key", 0, [0]], ["_modifiers", [false, false, false], [[]], 3], ["_code", {}, [{}]],
        ["_type", "keydown", [""]], ["_id", "", [""]], ["_repeats", true, [true]], ["_delay", 0, [0]]
    ];
    _type = ["keydown", "keyup"] select (toLower _type in ["up", "keyup"]);
    stage_keyHandlersMade = stage_keyHandlersMade + 1;
    _id = [toLower _id, str stage_keyHandlersMade] select (_id == "");
    [_id, _type] call CBA_fnc_removeKeyHandler;
    stage_keyHandlers pushBack [_id, _type, _key, +_modifiers, _code, _repeats, _delay, -1, false];
    _id
};

CBA_fnc_removeKeyHandler = compileFinal {
    params [["_id", "", [""]], ["_type", "keydown", [""]]];
    private _wanted = [toLower _id, ["keydown", "keyup"] select (toLower _type in ["up", "keyup"])];
    stage_keyHandlers = stage_keyHandlers select {_x select [0, 2] isNotEqualTo _wanted};
};

stage_keybinds = createHashMap;

CBA_fnc_addKeybind = compileFinal {
    if (!hasInterface) exitWith {};
    params [
        ["_mod", "", ["", []]], ["_action", "", [""]], ["_title", "", ["", []]], ["_down", {}, [{}]], ["_up", {}, [{}]],
        ["_default", [], [[]]], ["_repeats", false, [true]], ["_delay", 0, [0]]
    ];
    _default params [["_key", 0, [0]], ["_modifiers", [false, false, false], [[]], 3]];
    private _id = toLower format ["%1$%2", _mod param [0], _action];
    stage_keybinds set [_id, [_mod, _action, _title, _down, _up, [], _repeats, _delay, []]];
    [_mod param [0], _action, _key, _modifiers] call stage_fnc_rebind;
    (stage_keybinds get _id) select 5
};

// As a player does in the controls menu. Key 0 and Escape mean no key.
stage_fnc_rebind = compileFinal {
    params [["_mod", "", [""]], ["_action", "", [""]], ["_key", 0, [0]], ["_modifiers", [false, false, false], [[]], 3]];
    private _id = toLower format ["%1$%2", _mod, _action];
    if !(_id in stage_keybinds) exitWith {false};
    private _keybind = stage_keybinds get _id;
    _keybind params ["", "", "", "_down", "_up", "", "_repeats", "_delay"];
    private _binds = [[_key, _modifiers]] select {_key > 1};
    _keybind set [5, _binds param [0, [-1, [false, false, false]]]];
    _keybind set [8, _binds];
    _key = _keybind select 5 select 0;
    [_key, _modifiers, _down, "keydown", _id, _repeats, _delay] call CBA_fnc_addKeyHandler;
    [_key, _modifiers, _up, "keyup", _id] call CBA_fnc_addKeyHandler;
    true
};

CBA_fnc_localizeKey = compileFinal {
    params [["_key", 0, [0]], ["_modifiers", [false, false, false], [[]], 3]];
    private _names = [];
    {if (_modifiers select _forEachIndex) then {_names pushBack _x}} forEach ["Shift", "Ctrl", "Alt"];
    _names pushBack (switch (true) do {
        case (_key >= 0xF8): {["Mouse Wheel Up", "Mouse Wheel Down"] select (_key - 0xF8)};
        case (_key >= 0xF0): {format ["Mouse Btn. #%1", _key - 0xF0 + 1]};
        default {keyName _key trim ["""", 0]};
    });
    _names joinString "+"
};

CBA_fnc_getKeybind = compileFinal {
    params [["_mod", "", [""]], ["_action", "", [""]]];
    stage_keybinds get toLower format ["%1$%2", _mod, _action]
};

stage_fnc_cbaKeyDown = compileFinal {
    private _stageEvent = _this;
    private _stageResults = stage_keyHandlers select {
        _x select 2 == _stageEvent select 1 && {_x select 3 isEqualTo (_stageEvent select [2, 3])}
    } apply {
        if (_x select 7 < 0) then {_x set [7, diag_tickTime]};
        if (_x select 1 == "keydown" && {diag_tickTime >= (_x select 7) + (_x select 6)} && {_x select 5 || {!(_x select 8)}}) then {
            _x set [8, true];
            +_stageEvent call (_x select 4)
        };
    };
    true in _stageResults
};

// A release counts only after a press with the right modifiers.
stage_fnc_cbaKeyUp = compileFinal {
    private _stageEvent = _this;
    {
        _x set [7, -1];
        _x set [8, false];
        if (_x select 1 == "keyup") then {+_stageEvent call (_x select 4)};
    } forEach (stage_keyHandlers select {_x select 2 == _stageEvent select 1 && {_x select 7 >= 0}});
    false
};
