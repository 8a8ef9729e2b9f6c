// The game's hold actions and Zeus feedback.

// The player holds the key to the end.
BIS_fnc_holdActionAdd = compileFinal {
    params [
        ["_target", objNull, [objNull]], ["_title", "", [""]], "", "", ["_show", "true", [""]], ["_goOn", "true", [""]],
        ["_onStart", {}, [{}]], ["_onTick", {}, [{}]], ["_onDone", {}, [{}]], ["_onBreak", {}, [{}]],
        ["_arguments", [], [[]]], ["_seconds", 10, [0]], "", ["_isOnce", true, [true]]
    ];
    private _hold = [compile _goOn, _onStart, _onTick, _onDone, _onBreak, _seconds, _isOnce];
    _target addAction [_title, stage_fnc_holdAction, _arguments + [_hold], 0, true, true, "", _show, 15]
};
BIS_fnc_holdActionRemove = compileFinal {(_this select 0) removeAction (_this select 1)};

stage_fnc_holdAction = compileFinal {
    params ["_target", "_caller", "_actionId", "_all"];
    (_all select -1) params ["_goOn", "_onStart", "_onTick", "_onDone", "_onBreak", "_seconds", "_isOnce"];
    private _arguments = _all select [0, count _all - 1];
    private _event = [_target, _caller, _actionId, _arguments];
    private _began = time;
    private _isBroken = false;
    _event call _onStart;
    for "_tick" from 1 to 24 do {
        waitUntil {time >= _began + _seconds * _tick / 24};
        _isBroken = !alive _caller || {!(_caller call _goOn)};
        if (_isBroken) exitWith {};
        (_event + [_tick, 24]) call _onTick;
    };
    if (_isBroken) exitWith {_event call _onBreak};
    if (_isOnce) then {_target removeAction _actionId};
    _event call _onDone;
};

BIS_fnc_showCuratorFeedbackMessage = compileFinal {
    if (!isNull curatorCamera) then {hintSilent (_this select 1)};
};
