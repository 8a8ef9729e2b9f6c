// The game's spectator, with the keys and the map that come with it whatever it is told to hide.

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
                findDisplay 46 createDisplay "RscDisplayEGSpectator";
            };
            true
        };
        case "Terminate": {
            if (!_isRunning) exitWith {false};
            setViewDistance (stage_spectator deleteAt 0);
            findDisplay 60492 closeDisplay 1;
            _camera cameraEffect ["Terminate", "Back"];
            camDestroy _camera;
            camUseNVG false;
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

stage_fnc_spectatorLoaded = compileFinal {
    params ["_display"];
    stage_spectatorLights = false;
    stage_spectatorNamed = "";
    _display displayCtrl 63909 ctrlShow false;
    _display displayAddEventHandler ["KeyDown", stage_fnc_spectatorKeyDown];
};

stage_fnc_spectatorKeyDown = compileFinal {
    params ["_display", "_key"];
    private _map = _display displayCtrl 63909;
    // Escape, M, N, L, Page Up and Page Down.
    switch (_key) do {
        case 1: {_map ctrlShow false};
        case 50: {_map ctrlShow !ctrlShown _map};
        case 49: {camUseNVG !(call stage_fnc_hasNightVision)};
        case 38: {stage_spectatorLights = !stage_spectatorLights};
        case 201: {setViewDistance (viewDistance + 250)};
        case 209: {setViewDistance (viewDistance - 250)};
    };
    _key in [1, 50, 49, 38, 201, 209]
};

// The map names any unit under the cursor, whatever the list of sides, and a click takes the camera there.
stage_fnc_clickSpectatorMap = compileFinal {
    private _camera = ["GetCamera"] call BIS_fnc_EGSpectator;
    if (isNull _camera || {!ctrlShown (findDisplay 60492 displayCtrl 63909)}) exitWith {false};
    private _near = allUnits select {_x distance2D _this < 30 && {simulationEnabled _x} && {!isObjectHidden _x}};
    stage_spectatorNamed = _near apply {name _x} param [0, ""];
    _camera setPosASL [_this select 0, _this select 1, getPosASL _camera select 2];
    true
};

stage_fnc_inspectSpectator = compileFinal {
    private _display = findDisplay 60492;
    createHashMapFromArray [
        ["isRunning", ["IsInitialized"] call BIS_fnc_EGSpectator],
        ["map", ctrlShown (_display displayCtrl 63909)],
        ["nightVision", call stage_fnc_hasNightVision],
        ["lights", !isNull _display && {stage_spectatorLights}],
        ["named", if (isNull _display) then {""} else {stage_spectatorNamed}]
    ]
};
