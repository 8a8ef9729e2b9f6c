// Calls between machines. Most need a headless client that joins once the mission has started.

["remote.own", "A remoteExecCall to the sender's own machine comes later, and names that machine as its sender.", {
    if (!isMultiplayer) exitWith {"single player has no senders"};
    CONFIRM_sender = -1;
    CONFIRM_fnc_noteSender = {CONFIRM_sender = remoteExecutedOwner};
    private _isLater = false;
    isNil {
        remoteExecCall ["CONFIRM_fnc_noteSender", clientOwner];
        _isLater = CONFIRM_sender < 0;
    };
    [{CONFIRM_sender >= 0}, 5] call CONFIRM_fnc_waitFor;
    [_isLater && {CONFIRM_sender == clientOwner}, [_isLater, CONFIRM_sender, clientOwner]]
}] call CONFIRM_fnc_probe;

["headless.sender", "A headless client's call counts as remote, and its sender is 0.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    [CONFIRM_headlessSeen get "sender" isEqualTo [true, 0], CONFIRM_headlessSeen get "sender"]
}] call CONFIRM_fnc_probe;

["headless.state", "A late headless client has the public variables before its init scripts.", {
    if (isNil "CONFIRM_headlessSeen" || {!(CONFIRM_headlessSeen get "isLate")}) exitWith {"none has joined late"};
    [CONFIRM_headlessSeen get "hasState", CONFIRM_headlessSeen get "hasState"]
}] call CONFIRM_fnc_probe;

["headless.smoke", "ProjectileCreated also fires for another machine's smoke grenade.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    private _handler = addMissionEventHandler ["ProjectileCreated", {CONFIRM_litter append _this}];
    ["SmokeShell", CONFIRM_yard] remoteExecCall ["createVehicle", CONFIRM_headless];
    private _hasFired = [{CONFIRM_litter isNotEqualTo []}, 3] call CONFIRM_fnc_waitFor;
    removeMissionEventHandler ["ProjectileCreated", _handler];
    [_hasFired, +CONFIRM_litter]
}] call CONFIRM_fnc_probe;

["headless.senses", "The server knows where another machine's unit looks, its damage and its lifeState.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    group _unit setGroupOwner owner CONFIRM_headless;
    sleep 2;
    [_unit, "ALL"] remoteExecCall ["disableAI", _unit];
    [_unit, 90] remoteExecCall ["setDir", _unit];
    sleep 3;
    eyeDirection _unit params ["_east"];
    [_unit, 0.25] remoteExecCall ["setDamage", _unit];
    sleep 1;
    private _damage = damage _unit;
    [_unit, true] remoteExecCall ["setUnconscious", _unit];
    sleep 3;
    private _isKnown = _east > 0.7 && abs (_damage - 0.25) < 0.02 && lifeState _unit == "INCAPACITATED";
    [!local _unit && _isKnown, [local _unit, _east, _damage, lifeState _unit]]
}] call CONFIRM_fnc_probe;

["headless.hash", "The JSON of a HashMap has the same order and hashValue on another machine.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    [CONFIRM_headlessSeen get "hash" isEqualTo call CONFIRM_fnc_hashSample, CONFIRM_headlessSeen get "hash"]
}] call CONFIRM_fnc_probe;

["headless.body", "The server finds the weapons of another machine's body, and can delete that body.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    private _unit = [] call CONFIRM_fnc_makeUnit;
    sleep 1;
    group _unit setGroupOwner owner CONFIRM_headless;
    sleep 2;
    [_unit, 1] remoteExecCall ["setDamage", _unit];
    sleep 3;
    private _holders = getCorpseWeaponholders _unit select {!isNull _x};
    CONFIRM_litter append _holders;
    private _count = count _holders;
    deleteVehicle _unit;
    sleep 1;
    [_count > 0 && isNull _unit, [_count, isNull _unit]]
}] call CONFIRM_fnc_probe;

["headless.listed", "entities lists a headless client as a HeadlessClient_F and as a VirtualMan_F.", {
    if (isNil "CONFIRM_headlessSeen") exitWith {"no headless client has joined this host"};
    private _seen = ["HeadlessClient_F", "VirtualMan_F"] apply {CONFIRM_headless in entities _x};
    [_seen isEqualTo [true, true], _seen]
}] call CONFIRM_fnc_probe;
