// ACE's interaction menu. Each entry is [owner, type, path, action, is inherited, excluded classes].

stage_aceActions = [];
stage_aceParents = [[["ACE_MainActions"]], [["ACE_SelfActions"], ["ACE_SelfActions", "ACE_Equipment"]]];

ace_interact_menu_fnc_createAction = compileFinal {
    params [
        ["_id", "", [""]], ["_label", "", [""]], ["_icon", "", ["", []]], ["_statement", {}, [{}]], ["_condition", {true}, [{}]],
        ["_children", {}, [{}]], ["_arguments", []], ["_position", {[0, 0, 0]}], ["_distance", 2, [0]],
        ["_flags", [false, false, false, false, false], [[]]], ["_modifier", {}, [{}]]
    ];
    [_id, _label, _icon, _statement, _condition, _children, _arguments, _position, _distance, _flags, _modifier]
};

ace_interact_menu_fnc_addActionToClass = compileFinal {
    params [
        ["_owner", "", ["", objNull]], ["_type", 0, [0]], ["_parent", [], [[]]], ["_action", [], [[]], 11],
        ["_isInherited", false, [true]], ["_excluded", [], [[]]]
    ];
    if (!hasInterface) exitWith {[]};
    if (_parent isNotEqualTo [] && {!(_parent in (stage_aceParents select _type))} && {stage_aceActions findIf {_x select 2 isEqualTo _parent} < 0}) exitWith {
        format ["ACE has no parent %1 for the action %2", _parent, _action select 0] call stage_fnc_note;
        []
    };
    private _path = _parent + [_action select 0];
    stage_aceActions pushBack [_owner, _type, _path, _action, _isInherited, _excluded];
    +_path
};
ace_interact_menu_fnc_addActionToObject = ace_interact_menu_fnc_addActionToClass;

ace_interact_menu_fnc_removeActionFromClass = compileFinal {
    private _index = stage_aceActions findIf {_x select [0, 3] isEqualTo (_this select [0, 3])};
    if (_index >= 0) then {stage_aceActions deleteAt _index};
};
ace_interact_menu_fnc_removeActionFromObject = ace_interact_menu_fnc_removeActionFromClass;

// Only an action at the top of the menu has its distance checked.
stage_fnc_useAceAction = compileFinal {
    params ["_target", "_stageWanted"];
    private _player = call CBA_fnc_currentUnit;
    private _stageType = parseNumber (_target == _player);
    if (!alive _player || {isNull _target} || {_stageType == 0 && {isObjectHidden _target}}) exitWith {false};
    private _stageEntries = stage_aceActions select {
        _x params ["_owner", "_type", "", "", "_isInherited", "_excluded"];
        _type == _stageType && {
            if (_owner isEqualType objNull) exitWith {_owner == _target};
            if (_isInherited) then {_target isKindOf _owner && {_excluded findIf {_target isKindOf _x} < 0}} else {typeOf _target == _owner}
        }
    };
    private _stageTops = [] call stage_fnc_aceChildren select {_stageType == 1 || {_player distance _target <= (_x select 0 select 8)}};
    if (_stageType == 1 || {_player distance _target <= 4 && {[_player, _target, ["isNotSwimming"]] call ace_common_fnc_canInteractWith}}) then {
        {_stageTops append (_x call stage_fnc_aceChildren)} forEach (stage_aceParents select _stageType);
    };
    _stageTops findIf {_x call stage_fnc_tryAceAction} >= 0
};

// The nodes under a path, each as [action, children, target].
stage_fnc_aceChildren = compileFinal {
    private _parent = _this;
    _stageEntries select {(_x select 2) select [0, count (_x select 2) - 1] isEqualTo _parent} apply {
        [_x select 3, (_x select 2) call stage_fnc_aceChildren, _target]
    }
};

stage_fnc_tryAceAction = compileFinal {
    params ["_stageAction", "_stageChildren", "_target"];
    if (_stageAction select 10 isNotEqualTo {}) then {
        _stageAction = +_stageAction;
        [_target, _player, _stageAction select 6, _stageAction] call (_stageAction select 10);
    };
    private _stageThis = [_target, _player, _stageAction select 6];
    if !(_stageThis call (_stageAction select 4)) exitWith {false};
    if (_stageAction select 0 == _stageWanted) exitWith {_stageThis call (_stageAction select 3); true};
    if (_stageAction select 5 isNotEqualTo {}) then {_stageChildren = _stageChildren + (_stageThis call (_stageAction select 5))};
    _stageChildren findIf {[_x select 0, _x select 1, _x param [2, _target]] call stage_fnc_tryAceAction} >= 0
};
