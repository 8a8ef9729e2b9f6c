// Zeus's Remote Control module. A null unit ends it, as does the death of either unit.

stage_fnc_remoteControl = compileFinal {
    private _old = missionNamespace getVariable ["BIS_fnc_moduleRemoteControl_unit", objNull];
    _old setVariable ["BIS_fnc_moduleRemoteControl_owner", nil, true];
    BIS_fnc_moduleRemoteControl_unit = nil;
    player remoteControl objNull;
    player switchCamera "Internal";
    if (!alive _this || {isPlayer _this} || {!isNull remoteControlled _this}) exitWith {isNull _this};

    BIS_fnc_moduleRemoteControl_unit = _this;
    _this setVariable ["BIS_fnc_moduleRemoteControl_owner", player, true];
    _this switchCamera "Internal";
    player remoteControl _this;
    _this spawn {
        private _fnc_isOver = {_this isNotEqualTo (missionNamespace getVariable ["BIS_fnc_moduleRemoteControl_unit", 0])};
        waitUntil {!alive _this || {!alive player} || _fnc_isOver};
        if (!alive _this || {!call _fnc_isOver}) then {objNull call stage_fnc_remoteControl};
    };
    true
};
