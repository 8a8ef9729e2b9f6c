// The everyday part of the game's function library.

BIS_fnc_listPlayers = compileFinal {allPlayers select {!(_x isKindOf "HeadlessClient_F")}};
BIS_fnc_lerp = compileFinal {params ["_from", "_to", "_share"]; _from + (_to - _from) * _share};
BIS_fnc_clamp = compileFinal {params ["_value", "_low", "_high"]; _value max _low min _high};
BIS_fnc_selectRandom = compileFinal {selectRandom _this};
BIS_fnc_randomNum = compileFinal {params ["_low", "_high"]; _low + random (_high - _low)};
BIS_fnc_randomInt = compileFinal {params ["_low", "_high"]; _low + floor random (_high - _low + 1)};
BIS_fnc_dirTo = compileFinal {params ["_from", "_to"]; _from getDir _to};
BIS_fnc_relPos = compileFinal {params ["_from", "_distance", "_heading"]; _from getPos [_distance, _heading]};
BIS_fnc_distance2D = compileFinal {params ["_from", "_to"]; _from distance2D _to};
BIS_fnc_position = compileFinal {_this call CBA_fnc_getPos};
BIS_fnc_netId = compileFinal {netId param [0]};
BIS_fnc_objectFromNetId = compileFinal {objectFromNetId param [0]};
BIS_fnc_sideID = compileFinal {[east, west, independent, civilian, sideUnknown, sideEnemy, sideFriendly, sideLogic] find param [0]};
BIS_fnc_sideType = compileFinal {[east, west, independent, civilian, sideUnknown, sideEnemy, sideFriendly, sideLogic] select param [0]};
BIS_fnc_sideIsEnemy = compileFinal {params ["_side", "_other"]; _side getFriend _other < 0.6};
BIS_fnc_sideIsFriendly = compileFinal {!(_this call BIS_fnc_sideIsEnemy)};
BIS_fnc_admin = compileFinal {0};
BIS_fnc_isCurator = compileFinal {!isNull getAssignedCuratorLogic param [0, player]};
BIS_fnc_listCuratorPlayers = compileFinal {allCurators apply {getAssignedCuratorUnit _x} select {isPlayer _x}};
BIS_fnc_log = compileFinal {diag_log text format (if (_this isEqualType []) then {_this} else {["%1", _this]})};
BIS_fnc_logFormat = BIS_fnc_log;
BIS_fnc_error = compileFinal {format (if (_this isEqualType []) then {_this} else {["%1", _this]}) call stage_fnc_fail};

BIS_fnc_call = compileFinal {
    if (_this isEqualType {}) exitWith {[] call _this};
    params ["_arguments", ["_code", {}, [{}]]];
    _arguments call _code
};

BIS_fnc_spawn = compileFinal {
    params ["_arguments", ["_code", {}, [{}]]];
    _arguments spawn _code
};

BIS_fnc_arrayShuffle = compileFinal {
    private _left = [] + _this;
    _this apply {_left deleteAt floor random count _left}
};

BIS_fnc_sortBy = compileFinal {
    params [["_items", [], [[]]], ["_extra", [], [[]]], ["_rank", {_x}, [{}]], ["_order", "ASCEND", [""]], ["_filter", {true}, [{}]]];
    _extra params ["_input0", "_input1", "_input2", "_input3", "_input4"];
    private _kept = _items select _filter;
    private _ranks = [];
    {_ranks pushBack [call _rank, _forEachIndex]} forEach _kept;
    _ranks sort (_order == "ASCEND");
    _ranks apply {_kept select (_x select 1)}
};

BIS_fnc_nearestPosition = compileFinal {
    params [["_places", [], [[]]], "_origin"];
    private _distances = _places apply {([_x] call CBA_fnc_getPos) distance ([_origin] call CBA_fnc_getPos)};
    _places param [(_distances find selectMin (_distances + [1e30])) max 0, [0, 0, 0]]
};

BIS_fnc_cutDecimals = compileFinal {
    params [["_number", 0, [0]], ["_decimals", 0, [0]]];
    round (_number * 10 ^ _decimals) / 10 ^ _decimals
};

BIS_fnc_secondsToString = compileFinal {
    params [["_seconds", 0, [0]], ["_format", "HH:MM:SS", [""]]];
    private _fnc_pad = {params ["_number", "_width"]; str (10 ^ _width + floor _number) select [1]};
    private _fields = createHashMapFromArray [
        ["HH", [_seconds / 3600, 2]], ["MM", [_seconds / 60 % 60, 2]], ["SS", [_seconds % 60, 2]]
    ];
    (toUpper _format splitString ".") params ["_clock", ["_fraction", ""]];
    private _text = (_clock splitString ":" apply {_fields get _x call _fnc_pad}) joinString ":";
    if (_fraction == "") then {_text} else {_text + "." + ([_seconds % 1 * 1000, 3] call _fnc_pad)}
};

BIS_fnc_returnParents = compileFinal {
    params [["_class", configNull, [configNull]], ["_asNames", false, [false]]];
    private _parents = [];
    while {isClass _class} do {
        _parents pushBack ([_class, configName _class] select _asNames);
        _class = inheritsFrom _class;
    };
    _parents
};

BIS_fnc_getParamValue = compileFinal {
    params [["_name", "", [""]], ["_default", 0]];
    private _entry = missionConfigFile >> "Params" >> _name >> "default";
    if (isNumber _entry) then {getNumber _entry} else {_default}
};

BIS_fnc_addScriptedEventHandler = compileFinal {
    params ["_owner", ["_name", "", [""]], ["_code", {}, [{}]]];
    if (_owner isEqualType true) then {_owner = missionNamespace};
    private _handlers = _owner getVariable ["stage_scripted_" + _name, []];
    _owner setVariable ["stage_scripted_" + _name, _handlers];
    _handlers pushBack _code
};

BIS_fnc_removeScriptedEventHandler = compileFinal {
    params ["_owner", ["_name", "", [""]], ["_id", -1, [0]]];
    if (_owner isEqualType true) then {_owner = missionNamespace};
    private _handlers = _owner getVariable ["stage_scripted_" + _name, []];
    if (_id < 0 || {_id >= count _handlers}) exitWith {false};
    _handlers set [_id, {}];
    true
};

BIS_fnc_callScriptedEventHandler = compileFinal {
    params ["_owner", ["_name", "", [""]], ["_arguments", []]];
    if (_owner isEqualType true) then {_owner = missionNamespace};
    (_owner getVariable ["stage_scripted_" + _name, []]) apply {_arguments call _x}
};

BIS_fnc_inTrigger = compileFinal {params ["_area", "_position"]; _position inArea _area};
BIS_fnc_areEqual = compileFinal {_this findIf {_x isNotEqualTo (_this select 0)} < 0};
BIS_fnc_arithmeticMean = compileFinal {private _sum = 0; {_sum = _sum + _x} forEach _this; _sum / (count _this max 1)};
BIS_fnc_selectRandomWeighted = compileFinal {if (_this isEqualTypeArray [[], []]) then {(_this select 0) selectRandomWeighted (_this select 1)} else {selectRandomWeighted _this}};
BIS_fnc_getCfgData = compileFinal {
    private _entry = param [0, configNull, [configNull]];
    switch (true) do {
        case (isNumber _entry): {getNumber _entry};
        case (isText _entry): {getText _entry};
        case (isArray _entry): {getArray _entry};
        default {nil};
    }
};

BIS_fnc_consolidateArray = compileFinal {
    (_this arrayIntersect _this) apply {private _item = _x; [_item, {_x isEqualTo _item} count _this]}
};

BIS_fnc_spawnGroup = compileFinal {
    params ["_position", ["_side", east, [east]], ["_classes", [], [[]]]];
    private _group = createGroup _side;
    {[_group createUnit [_x, _position, [], 0, "FORM"]] joinSilent _group} forEach _classes;
    _group
};

BIS_fnc_findSafePos = compileFinal {
    params ["_centre", ["_least", 0, [0]], ["_most", 100, [0]], ["_clearance", 0, [0]], ["_water", 0, [0]]];
    private _found = [];
    for "_try" from 1 to 3000 do {
        private _spot = _centre getPos [_least + random (_most - _least), random 360];
        if ((_water == 1 || {surfaceIsWater _spot isEqualTo (_water == 2)}) && {_spot findEmptyPosition [_clearance, 0] isEqualTo _spot}) exitWith {
            _found = _spot select [0, 2];
        };
    };
    if (_found isEqualTo []) then {[worldSize / 2, worldSize / 2, 0]} else {_found}
};

// Texts that the game animates appear as hints.
BIS_fnc_dynamicText = compileFinal {hintSilent parseText format ["%1", param [0]]};
BIS_fnc_infoText = compileFinal {hintSilent (_this joinString " ")};
BIS_fnc_showNotification = compileFinal {
    params [["_template", "", [""]], ["_arguments", [], [[]]]];
    hintSilent (([_template] + _arguments) joinString " ");
};

// Contact's own: it plugs a worn pack into the NATO respirator or the regulator, and into no other mask.
BIN_fnc_CBRNHoseInit = compileFinal {
    params [["_unit", objNull, [objNull]]];
    private _pack = ["B_SCBA_01_F", "B_CombinationUnitRespirator_01_F"] find backpack _unit;
    if (_pack < 0) exitWith {};
    private _mask = goggles _unit;
    if (_mask == "G_AirPurifyingRespirator_01_F") then {
        _mask = "G_AirPurifyingRespirator_01_nofilter_F";
        _unit linkItem _mask;
    };
    private _hoses = switch (_mask) do {
        case "G_AirPurifyingRespirator_01_nofilter_F": {[[1], [1, 2]] select _pack};
        case "G_RegulatorMask_F": {[[2], [1, 3]] select _pack};
        default {[]};
    };
    private _texture = "a3\supplies_f_enoch\bags\data\" + (["b_scba_01_co.paa", "b_cur_01_co.paa"] select _pack);
    {backpackContainer _unit setObjectTextureGlobal [_x, ["", _texture] select (_x in _hoses)]} forEach [1, 2, 3];
};
