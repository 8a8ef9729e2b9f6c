// Shorthand for the scripts that stand in for the players.

test_fnc_expectEqual = {
    params ["_found", "_expected", "_text"];
    [!isNil "_found" && {_found isEqualTo _expected}, format ["%1: expected %2, found %3", _text, _expected, _this select 0]] call rehearsal_fnc_expect;
};

test_fnc_expectNear = {
    params ["_found", "_expected", "_tolerance", "_text"];
    [!isNil "_found" && {abs (_found - _expected) <= _tolerance}, format ["%1: expected %2 +- %3, found %4", _text, _expected, _tolerance, _this select 0]] call rehearsal_fnc_expect;
};

// Waits for a condition, and returns the seconds that it took.
test_fnc_expectWithin = {
    params ["_test_seconds", "_test_condition", "_test_text"];
    private _test_start = time;
    private _test_holds = false;
    waitUntil {
        _test_holds = call _test_condition;
        _test_holds || {time - _test_start > _test_seconds}
    };
    [_test_holds, format ["%1, within %2 s", _test_text, _test_seconds]] call rehearsal_fnc_expect;
    time - _test_start
};

test_fnc_unit = {
    [_this, {player}] call rehearsal_fnc_on
};

// The warnings on a player's machine that hold some text.
test_fnc_warnings = {
    params ["_player", "_part"];
    ([_player, {FF_main_warnings}] call rehearsal_fnc_on) select {_part in _x}
};

// Has the server ignore clients' calls of one function, as if they were lost. With "" it hears all again.
test_fnc_loseCalls = {
    private _served = localNamespace getVariable "FF_main" get "served";
    _served insert (missionNamespace getVariable ["test_lostCalls", []]);
    test_lostCalls = if (_this == "") then {[]} else {[[_this, _served deleteAt _this]]};
};
