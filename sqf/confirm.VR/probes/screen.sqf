// Effects, the detector's screen and the spectator.

["screen.priority", "ppEffectCreate gives -1 for a priority that is in use.", {
    private _handles = [778, 778] apply {ppEffectCreate ["DynamicBlur", _x]};
    ppEffectDestroy (_handles - [-1]);
    [_handles apply {_x >= 0} isEqualTo [true, false], _handles]
}] call CONFIRM_fnc_probe;

["screen.detector", "The detector's control 101 keeps a value that is written once.", {
    disableSerialization;
    "CONFIRM" cutRsc ["RscWeaponChemicalDetector", "PLAIN", 1, false];
    private _model = (uiNamespace getVariable ["RscWeaponChemicalDetector", displayNull]) displayCtrl 101;
    _model ctrlAnimateModel ["Threat_Level_Source", 0.5, true];
    sleep 3;
    private _seen = [!isNull _model, _model ctrlAnimationPhaseModel "Threat_Level_Source"];
    "CONFIRM" cutFadeOut 0;
    [_seen isEqualTo [true, 0.5], _seen]
}] call CONFIRM_fnc_probe;

["screen.spectator", "The spectator's camera is there at once and can be placed, and its display 60492 follows.", {
    call CONFIRM_fnc_spectate;
    private _camera = missionNamespace getVariable ["BIS_EGSpectatorCamera_camera", objNull];
    private _place = getPosASL player vectorAdd [20, 0, 10];
    _camera setPosASL _place;
    private _hasDisplay = [{!isNull findDisplay 60492}, 5] call CONFIRM_fnc_waitFor;
    sleep 1;
    private _off = getPosASL _camera vectorDistance _place;
    ["Terminate"] call BIS_fnc_EGSpectator;
    [_hasDisplay && {_off < 2}, [_hasDisplay, _off]]
}] call CONFIRM_fnc_probe;
