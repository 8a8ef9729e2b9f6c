// The game's module framework, for modules placed in the editor.

BIS_fnc_moduleTriggers = compileFinal {synchronizedObjects param [0] select {_x isKindOf "EmptyDetector"}};
BIS_fnc_moduleUnits = compileFinal {
    synchronizedObjects param [0] select {!(_x isKindOf "EmptyDetector" || {_x isKindOf "Logic"})}
};

stage_fnc_runModule = compileFinal {
    params ["_logic", "_isActive"];
    private _name = getText (configOf _logic >> "function");
    if (_name == "") exitWith {scriptNull};
    if (isNil _name) exitWith {format ["the module %1 has no function %2", typeOf _logic, _name] call stage_fnc_fail};
    private _arguments = if (getNumber (configOf _logic >> "is3DEN") > 0) then {
        ["init", [_logic, _isActive, false]]
    } else {
        [_logic, _logic call BIS_fnc_moduleUnits, _isActive]
    };
    _arguments spawn (missionNamespace getVariable _name)
};

// On the server. Only a persistent module tells late joiners that it has been activated.
stage_fnc_activateModule = compileFinal {
    params ["_logic", "_isActive"];
    private _reach = getNumber (configOf _logic >> "isGlobal");
    if (_isActive && {_reach > 1}) then {_logic setVariable ["BIS_fnc_moduleExecute_activate", true, true]};
    if (_reach > 0 && {time > 0}) then {_this remoteExecCall ["stage_fnc_runModule", -2]};
    _this call stage_fnc_runModule
};

stage_fnc_watchModule = compileFinal {
    private _isActive = false;
    private _isOnce = getNumber (configOf _this >> "isDisposable") > 0;
    waitUntil {
        if (!isNull _this && {(_this call BIS_fnc_moduleTriggers findIf {!triggerActivated _x} < 0) isNotEqualTo _isActive}) then {
            _isActive = !_isActive;
            [_this, _isActive] call stage_fnc_activateModule;
        };
        isNull _this || {_isActive && _isOnce}
    };
};

// The server gets them in order of priority, and waits up to a second between priorities.
// Each client starts the global ones for itself, in no order, whenever it joins.
stage_fnc_startModules = compileFinal {
    private _running = [];
    private _priority = 0;
    {
        private _config = configOf _x;
        private _reach = getNumber (_config >> "isGlobal");
        private _needsTrigger = getNumber (_config >> "isTriggerActivated") > 0;
        _x hideObject true;
        if (!isServer) then {
            if (_reach > 0 && {_x getVariable ["BIS_fnc_moduleExecute_activate", !_needsTrigger]}) then {[_x, true] call stage_fnc_runModule};
            continue;
        };
        if (_running isNotEqualTo [] && {getNumber (_config >> "functionPriority") != _priority}) then {
            private _limit = diag_tickTime + 1;
            waitUntil {_running findIf {!scriptDone _x} < 0 || {diag_tickTime > _limit}};
        };
        _priority = getNumber (_config >> "functionPriority");
        if (_needsTrigger && {_x call BIS_fnc_moduleTriggers isNotEqualTo []}) then {
            _x spawn stage_fnc_watchModule;
        } else {
            if (_reach > 1) then {_x setVariable ["BIS_fnc_moduleExecute_activate", true, true]};
            _running pushBack ([_x, true] call stage_fnc_runModule);
        };
    } forEach _this;
};
