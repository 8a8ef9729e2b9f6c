// A client broadcasts its own values for the mod's variables. The other promises must hold as ever.

// The three configs are the mission's own, and hold its callbacks.
#define CONFIGS ["ff_horror_config", "ff_cbrn_config", "ffatm_config"]

// Runs on the client, which spares its own machine.
test_fnc_overwrite = {
    params ["_isOnUnits", "_amount"];
    private _code = {missionNamespace setVariable ["test_hasRunClientsCode", true, true]};
    missionNamespace setVariable ["test_fnc_clients", _code, true];
    private _keys = ["relay", "request", "onReply", "state", "mode", "phase"];
    private _values = [
        false, true, 0, "test_fnc_clients", [], ["test_fnc_clients"], _code, [_code], objNull, createHashMap,
        _keys createHashMapFromArray (_keys apply {_code})
    ];
    {
        private _holder = _x;
        private _names = ((allVariables _holder) apply {toLower _x}) select {
            (_x find "ff_" == 0 || _x find "ffatm_" == 0) && {!("_fnc_" in _x)} && {!(_x in CONFIGS)}
        };
        {_holder setVariable [_x, PICK(_values), -clientOwner]} forEach _names;
    } forEach ([[missionNamespace], allUnits + allDeadMen] select _isOnUnits);
};

// Always the same client: a second would learn the names that the first had kept to its own machine.
test_fnc_overwriteFromClient = {
    private _clients = test_present select {[_x, {!isServer}] call test_fnc_on};
    if (_clients isEqualTo []) exitWith {};
    [_clients select 0, test_fnc_overwrite, [_this, _amount]] call test_fnc_on;
};

test_actions insert [
    ["overwriteGlobals", {false call test_fnc_overwriteFromClient}],
    ["overwriteOnUnits", {true call test_fnc_overwriteFromClient}]
];

// A mission silences a player with this variable, and may broadcast it.
test_tidyUps pushBack {
    sleep ((test_troubledUntil - time) max 1);
    missionNamespace setVariable ["FFATM_soulActive", false, true];
};

test_promises pushBack {
    [isNil "test_hasRunClientsCode", "nobody runs a client's code"] call rehearsal_fnc_expect;
};
