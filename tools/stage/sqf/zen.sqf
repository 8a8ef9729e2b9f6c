// ZEN's custom modules, context menu and messages, and the rehearsal's hands on them.

stage_fnc_translated = compileFinal {if (_this isEqualType "" && {isLocalized _this}) then {localize _this} else {_this}};

zen_common_fnc_showMessage = compileFinal {
    if !(_this isEqualType [] && {_this param [0, 0] isEqualType ""}) exitWith {
        "zen_common_fnc_showMessage takes an array that starts with a string" call stage_fnc_fail;
    };
    [objNull, format (_this apply {_x call stage_fnc_translated})] call BIS_fnc_showCuratorFeedbackMessage;
};

zen_custom_modules_list = [];

zen_custom_modules_fnc_register = compileFinal {
    params [["_category", "", [""]], ["_name", "", [""]], ["_code", {}, [{}]], ["_icon", "", [""]]];
    if (count zen_custom_modules_list >= 200) exitWith {false};
    zen_custom_modules_list pushBack [_category call stage_fnc_translated, _name call stage_fnc_translated, _icon, _code];
    call stage_fnc_reopenZeus;
    true
};

stage_fnc_reopenZeus = compileFinal {
    if (isNull curatorCamera) exitWith {};
    findDisplay 312 closeDisplay 2;
    [{openCuratorInterface}] call CBA_fnc_execNextFrame;
};

// From a position AGL or an object: the position ASL, and the object or null.
stage_fnc_underCursor = compileFinal {
    if (_this isEqualType objNull) then {[getPosASL _this, _this]} else {[AGLToASL [_this select 0, _this select 1, _this param [2, 0]], objNull]}
};

stage_fnc_placeZenModule = compileFinal {
    params [["_name", "", [""]], ["_place", objNull, [objNull, []]]];
    private _index = zen_custom_modules_list findIf {_x select 1 == _name call stage_fnc_translated};
    if (isNull curatorCamera || {_index < 0}) exitWith {false};
    (_place call stage_fnc_underCursor) call (zen_custom_modules_list select _index select 3);
    true
};

// Each node is [action, children, priority].
zen_context_menu_actions = [];

zen_context_menu_fnc_createAction = compileFinal {
    params [
        ["_id", "", [""]], ["_label", "", [""]], ["_icon", "", ["", []]], ["_statement", {}, [{}]], ["_condition", {true}, [{}]],
        ["_arguments", []], ["_children", {}, [{}]], ["_modifier", {}, [{}]]
    ];
    [_id, _label, _icon param [0, ""], _icon param [1, [1, 1, 1, 1]], _statement, _condition, _arguments, _children, _modifier]
};

// The list of nodes under a path, or false.
stage_fnc_zenBranch = compileFinal {
    private _nodes = zen_context_menu_actions;
    {
        private _id = _x;
        private _index = _nodes findIf {_x select 0 select 0 isEqualTo _id};
        if (_index < 0) exitWith {_nodes = false};
        _nodes = _nodes select _index select 1;
    } forEach _this;
    _nodes
};

zen_context_menu_fnc_addAction = compileFinal {
    params [["_action", [], [[]], 9], ["_parent", [], [[]]], ["_priority", 0, [0]]];
    if (!hasInterface) exitWith {[]};
    private _nodes = _parent call stage_fnc_zenBranch;
    if (_nodes isEqualTo false) exitWith {format ["ZEN has no context action %1", _parent] call stage_fnc_note; []};
    _nodes pushBack [_action, [], _priority];
    _parent + [_action select 0]
};

zen_context_menu_fnc_removeAction = compileFinal {
    private _path = if (_this select 0 isEqualType "") then {_this} else {_this select 0};
    private _nodes = (_path select [0, count _path - 1]) call stage_fnc_zenBranch;
    if (_nodes isEqualTo false) exitWith {false};
    private _index = _nodes findIf {_x select 0 select 0 isEqualTo (_path select -1)};
    if (_index >= 0) then {_nodes deleteAt _index};
    _index >= 0
};

stage_fnc_useZenAction = compileFinal {
    params [["_stageWanted", "", [""]], ["_stagePlace", objNull, [objNull, []]], ["_objects", [], [[]]]];
    (_stagePlace call stage_fnc_underCursor) params ["_position", "_hoveredEntity"];
    if (!isNull _hoveredEntity) then {_objects pushBackUnique _hoveredEntity};
    private _groups = [];
    private _waypoints = [];
    private _markers = [];
    !isNull curatorCamera && {zen_context_menu_actions findIf {_x call stage_fnc_tryZenAction} >= 0}
};

stage_fnc_tryZenAction = compileFinal {
    params ["_stageAction", "_stageChildren"];
    private _args = _stageAction select 6;
    private _stageThis = [_position, _objects, _groups, _waypoints, _markers, _hoveredEntity, _args];
    if (_stageAction select 8 isNotEqualTo {}) then {
        _stageAction = +_stageAction;
        [_stageAction, _stageThis] call (_stageAction select 8);
    };
    if !(_stageThis call (_stageAction select 5)) exitWith {false};
    if (_stageAction select 0 == _stageWanted) exitWith {_stageThis call (_stageAction select 4); true};
    if (_stageAction select 7 isNotEqualTo {}) then {_stageChildren = _stageChildren + (_stageThis call (_stageAction select 7))};
    _stageChildren findIf {_x call stage_fnc_tryZenAction} >= 0
};
