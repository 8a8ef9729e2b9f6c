// A client broadcasts its own values for the mod's variables. The other promises must hold as ever.

// The three configs are the mission's own, and hold its callbacks.
#define CONFIGS ["ff_horror_config", "ff_cbrn_config", "ffatm_config"]

test_fnc_modsNames = {
    ((allVariables _this) apply {toLower _x}) select {
        (_x find "ff_" == 0 || _x find "ffatm_" == 0) && {!("_fnc_" in _x)} && {!(_x in CONFIGS)}
    }
};

// Runs on the client, which spares its own machine. objNull stands for the global variables.
test_fnc_overwrite = {
    params ["_targets", "_amount"];
    private _code = {missionNamespace setVariable ["test_hasRunClientsCode", true, true]};
    missionNamespace setVariable ["test_fnc_clients", _code, true];
    private _keys = ["relay", "request", "onReply", "state", "mode", "phase"];
    private _values = [
        false, true, 0, "test_fnc_clients", [], ["test_fnc_clients"], _code, [_code], objNull, createHashMap,
        _keys createHashMapFromArray (_keys apply {_code})
    ];
    {
        _x params ["_holder", "_names"];
        if (isNull _holder) then {_holder = missionNamespace};
        {_holder setVariable [_x, PICK(_values), -clientOwner]} forEach _names;
    } forEach _targets;
};

test_fnc_overwriteFromClient = {
    private _clients = test_present select {[_x, {!isServer}] call test_fnc_on};
    if (_clients isEqualTo []) exitWith {};
    [_clients select (_first % count _clients), test_fnc_overwrite, [_this, _amount]] call test_fnc_on;
};

test_actions insert [
    // The mod is open source, so the client also knows the names that only the server has.
    ["overwriteGlobals", {
        private _names = missionNamespace call test_fnc_modsNames;
        {
            _names insert [-1, [_x, {missionNamespace call _this}, test_fnc_modsNames] call test_fnc_on, true];
        } forEach test_present;
        [[objNull, _names]] call test_fnc_overwriteFromClient;
    }],
    ["overwriteOnUnits", {
        ((allUnits + allDeadMen) apply {[_x, _x call test_fnc_modsNames]}) call test_fnc_overwriteFromClient;
    }]
];

test_promises pushBack {
    [isNil "test_hasRunClientsCode", "nobody runs a client's code"] call rehearsal_fnc_expect;
};
