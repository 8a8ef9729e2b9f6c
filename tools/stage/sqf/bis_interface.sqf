// The game's spectator, hold actions and Zeus feedback.

stage_spectator = [];

BIS_fnc_EGSpectator = compileFinal {
    params [["_mode", "", [""]], ["_arguments", [], [[]]]];
    private _isRunning = stage_spectator isNotEqualTo [];
    private _camera = missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull];
    switch (_mode) do {
        case "Initialize": {
            private _unit = _arguments param [0, objNull, [objNull]];
            if (_isRunning || {isNull _unit} || {_unit != player}) exitWith {_isRunning};
            stage_spectator = [viewDistance];
            _unit allowDamage false;
            _camera = "CamCurator" camCreate ASLToAGL eyePos _unit;
            _camera camCommand (["manual off", "manual on"] select (_arguments param [3, true, [true]]));
            _camera cameraEffect ["Internal", "Back"];
            cameraEffectEnableHUD true;
            BIS_EGSpectatorCamera_camera = _camera;
            BIS_EGSpectatorCamera_cameraMode = ["follow", "free"] select (_arguments param [3, true]);
            // The display comes later, even if Terminate has come between.
            [] spawn {
                waitUntil {!isNull findDisplay 46};
                (findDisplay 46 createDisplay "RscDisplayEGSpectator") displayAddEventHandler ["KeyDown", {_this select 1 == 1}];
            };
            true
        };
        case "Terminate": {
            if (!_isRunning) exitWith {false};
            setViewDistance (stage_spectator deleteAt 0);
            findDisplay 60492 closeDisplay 1;
            _camera cameraEffect ["Terminate", "Back"];
            camDestroy _camera;
            BIS_EGSpectatorCamera_camera = nil;
            BIS_EGSpectatorCamera_cameraMode = nil;
            player allowDamage true;
            player switchCamera "Internal";
            true
        };
        case "IsInitialized";
        case "IsSpectating": {_isRunning};
        case "GetCamera": {_camera};
        case "GetDisplay": {findDisplay 60492};
        default {format ["the stage's BIS_fnc_EGSpectator has no mode ""%1""", _mode] call stage_fnc_fail};
    }
};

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
