// One death, watched from the first event to the new unit. Each probe then reads its part of the notes.

CONFIRM_death = createHashMap;

["death.hold", "setPlayerRespawnTime in a template's hook holds the respawn, and a short time releases it.", {
    if (!isMultiplayer) exitWith {"single player has no respawn"};
    private _body = player;
    private _handler = _body addEventHandler ["Engine", {}];
    _body setVariable ["CONFIRM_kept", true];
    _body addEventHandler ["Killed", {
        params ["_unit"];
        _unit removeEventHandler [_thisEvent, _thisEventHandler];
        CONFIRM_death set ["loadout", getUnitLoadout _unit];
    }];
    CONFIRM_death set ["rifle", primaryWeapon _body];
    addMissionEventHandler ["EntityKilled", {
        params ["_unit"];
        removeMissionEventHandler [_thisEvent, _thisEventHandler];
        CONFIRM_death set ["whose", [isPlayer _unit, !isServer || {owner _unit == clientOwner}]];
    }];
    _body setDamage 1;

    // The mission's own delay is 2 s.
    sleep 3;
    deleteVehicle _body;
    sleep 1;
    private _left = playerRespawnTime;
    private _effects = ["BIS_DeathBlur", "BIS_DeathRadialBlur", "BIS_DeathCC", "BIS_fnc_feedback_damageBlur"];
    CONFIRM_death insert [
        ["isKept", !isNull _body],
        ["holders", getCorpseWeaponholders _body apply {weaponCargo _x}],
        ["effects", _effects select {!((missionNamespace getVariable [_x, ""]) isEqualType 0)}]
    ];

    private _friend = [] call CONFIRM_fnc_makeUnit;
    _friend switchCamera "EXTERNAL";
    sleep 0.5;
    CONFIRM_death set ["isOnFriend", cameraOn isEqualTo _friend];
    player switchCamera "INTERNAL";

    // A frame handler looks in each frame for the new unit.
    private _onRespawn = addMissionEventHandler ["EntityRespawned", {CONFIRM_death set ["eventFrame", diag_frameNo]}];
    [{alive player}, {CONFIRM_death set ["aliveFrame", diag_frameNo]}] call CBA_fnc_waitUntilAndExecute;
    setPlayerRespawnTime 0;
    private _isBack = [{alive player}, 10] call CONFIRM_fnc_waitFor;
    sleep 1;

    removeMissionEventHandler ["EntityRespawned", _onRespawn];
    player setPosATL CONFIRM_home;
    player setUnitLoadout (CONFIRM_death get "loadout");
    private _hasHandler = player getEventHandlerInfo ["Engine", _handler] select 0;
    CONFIRM_death insert [
        ["copied", [player getVariable ["CONFIRM_kept", false], _hasHandler]],
        ["hasEarlyHandler", player getEventHandlerInfo ["Fuel", CONFIRM_earlyHandler] select 0],
        ["isOver", true]
    ];
    deleteVehicle _body;
    [_left > 50 && _isBack, [_left, _isBack]]
}] call CONFIRM_fnc_probe;

{
    _x params ["_id", "_belief", "_code"];
    [_id, _belief, [{"there was no death to watch"}, _code] select ("isOver" in CONFIRM_death)] call CONFIRM_fnc_probe;
} forEach [
    ["death.hook", "A template's hook is spawned with the body, the respawn type and the delay.", {
        [CONFIRM_hook isEqualTo [true, true, 3, 2], CONFIRM_hook]
    }],
    ["death.body", "A player's body cannot be deleted before the respawn.", {
        [CONFIRM_death get "isKept", CONFIRM_death get "isKept"]
    }],
    ["death.weapons", "The rifle is still in the loadout during Killed, and lies in a holder soon after.", {
        private _rifle = CONFIRM_death get "rifle";
        private _seen = [CONFIRM_death get "loadout" select 0 param [0, ""], CONFIRM_death get "holders"];
        [_seen select 0 == _rifle && {_rifle in flatten (_seen select 1)}, _seen]
    }],
    ["death.loadout", "The loadout read during Killed gives the new unit its gear back.", {
        sleep 1;
        private _seen = [primaryWeapon player, uniform player];
        [_seen isEqualTo ([0, 3] apply {CONFIRM_death get "loadout" select _x param [0, ""]}), _seen]
    }],
    ["death.copies", "The new unit has the body's variables and event handlers.", {
        [CONFIRM_death get "copied" isEqualTo [true, true], CONFIRM_death get "copied"]
    }],
    ["death.early", "It also has a handler that was added before postInit.", {
        [CONFIRM_death get "hasEarlyHandler", CONFIRM_death get "hasEarlyHandler"]
    }],
    ["death.whose", "In EntityKilled the body is still a player's, and has its owner.", {
        [CONFIRM_death get "whose" isEqualTo [true, true], CONFIRM_death get "whose"]
    }],
    ["death.friend", "A dead player's view can be switched to another unit.", {
        [CONFIRM_death get "isOnFriend", CONFIRM_death get "isOnFriend"]
    }],
    ["death.event", "EntityRespawned fires no later than the first frame in which the player is alive.", {
        private _delay = (CONFIRM_death getOrDefault ["eventFrame", 1e9]) - (CONFIRM_death get "aliveFrame");
        [_delay <= 0, _delay]
    }],
    ["death.effects", "The game keeps the handles of its death effects in the variables that the mod reads.", {
        [CONFIRM_death get "effects" isEqualTo [], CONFIRM_death get "effects"]
    }]
];
