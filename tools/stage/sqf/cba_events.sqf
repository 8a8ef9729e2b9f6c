// Runs a CBA event's handlers inside the calling script.

stage_fnc_callEach = compileFinal {
    _this params ["_stageHandlers", "_this"];
    {call _x} forEach _stageHandlers
};

stage_fnc_spreadEvent = compileFinal {
    params ["_stageLocal", "_stageMessage"];
    [_stageLocal, _stageMessage select 1] call stage_fnc_callEach;
    if (_stageMessage select 2 isNotEqualTo []) then {_stageMessage call stage_fnc_sendEvent};
    _this param [2]
};
