// The actions of every night. Each sees _player, _other, _dead, _body, _first, _second and _amount.

// A relayed player's library is the server's.
private _breakLibrary = {
    params ["_calls"];
    test_isAccountExact = false;
    private _isLasting = _action == "killLibrary";
    if (_second % 2 == 0 && {_player call test_fnc_hasOwnLibrary}) exitWith {
        [_player, test_fnc_orderFault, [_action, _calls]] call test_fnc_on;
        if (_isLasting) then {test_withDeadLibrary pushBack _player};
    };
    [_action, _calls] call test_fnc_orderFault;
    test_isServerDead = test_isServerDead || _isLasting;
    test_hasServerDied = test_hasServerDied || _isLasting;
};
private _briefly = {[ceil (_amount ^ 2 * 40) + 1] call _breakLibrary};
private _zeusCommands = ["shield", "skip", "skip", "respawn", "recover"];
private _callbackNames = ["findDestinations", "onDestination", "resolveSpawn", "onRespawn"];
private _musicOrders = [
    ["auto"], ["mood", "combat", 8], ["mood", "tension", 20], ["horde", 5], ["track", "LeadTrack03_F", 85]
];

test_actions = createHashMapFromArray [
    ["kill", {[_player, {player setDamage 1}] call test_fnc_on}],
    ["askShield", {
        if (isNull _body) exitWith {};
        test_requestedBodies pushBackUnique netId _body;
        // Sometimes everyone asks at once, the dead too.
        private _living = test_present - _souls;
        private _helper = _living param [_second % (count _living max 1), _other];
        {
            [_x, {
                if (alive player) then {player setPosASL (getPosASL _this vectorAdd [1, 0, 0])};
                [player, _this] call FF_horror_fnc_soulShieldRequest;
            }, _body] call test_fnc_on;
        } forEach ([[_helper], test_present] select (_amount > 0.5));
    }],
    ["zeus", {
        if (PICK(_zeusCommands) in ["respawn", "recover"]) then {["test_recalled", _dead] call CBA_fnc_localEvent};
        [_dead call test_fnc_unit, PICK(_zeusCommands)] call FF_horror_fnc_zeusSoulCommand;
    }],
    ["respawnEarly", {[_dead, {if (!alive player) then {setPlayerRespawnTime 0}}] call test_fnc_on}],
    ["lag", {
        test_troubledUntil = test_troubledUntil max (time + _amount * 12 + 1);
        [_player, _amount * 12] call rehearsal_fnc_lag;
    }],
    ["repeat", {[_player, _amount * 20] call rehearsal_fnc_repeat}],
    ["stall", {
        test_troubledUntil = test_troubledUntil max (time + _amount * 8 + 1);
        test_stalledUntil set [_player, time + _amount * 8];
        [_player, _amount * 8] call rehearsal_fnc_stall;
    }],
    ["join", {([] call rehearsal_fnc_join) call test_fnc_welcome}],
    ["leave", {_dead call test_fnc_leave}],
    ["rejoin", {if (test_absent isNotEqualTo []) then {PICK(test_absent) call test_fnc_rejoin}}],
    ["reconnect", {
        if !(_dead call test_fnc_leave) exitWith {};
        sleep (_amount ^ 2 * 6);
        _dead call test_fnc_rejoin;
    }],
    ["hideBody", {_body hideObjectGlobal true}],
    ["bagBody", {
        if (isNull _body) exitWith {};
        _body hideObjectGlobal true;
        _body setPosASL [-5000, -5000, 0];
        ["ace_placedInBodyBag", [_body, objNull]] call CBA_fnc_globalEvent;
    }],
    ["deleteBody", {deleteVehicle _body}],
    ["spoilAltar", {
        private _altar = test_altars select (_first % 2);
        if (_amount < 0.5) then {deleteVehicle _altar} else {_altar hideObjectGlobal true};
    }],
    ["spoilCallback", {
        [_player, {
            params ["_name", "_amount"];
            FF_horror_config set [_name, PICK(test_callbacks)];
        }, [_callbackNames select _second, _amount]] call test_fnc_on;
    }],
    ["saveLoad", {
        test_isAccountExact = false;
        test_isServerDead = false;
        test_withDeadLibrary = [];
        [] call rehearsal_fnc_saveLoad;
    }],
    ["failCalls", _briefly],
    ["loseReplies", _briefly],
    ["panic", _briefly],
    ["killLibrary", {[0] call _breakLibrary}],
    ["gas", {
        private _unit = _player call test_fnc_unit;
        private _place = [_unit, getPosASL _unit] select (_amount < 0.7);
        ["gas", [["position", _place], ["radius", 80]]] call FF_cbrn_fnc_cbrnAddZone;
    }],
    ["horde", {
        {deleteVehicle _x} forEach units test_zombies;
        private _group = test_zombies;
        private _unit = _player call test_fnc_unit;
        for "_i" from 1 to _amount * 14 do {
            _group createUnit ["Zombie_O_RA_Civ", _unit getPos [15, _i * 25], [], 0, "CAN_COLLIDE"];
        };
        {_x reveal [_unit, 4]} forEach units _group;
        if (_amount < 0.5) then {[_unit, "default", 2] call FFATM_fnc_spawnHorde};
    }],
    ["gear", {
        [_player, {
            if (!alive player) exitWith {};
            player linkItem "G_AirPurifyingRespirator_01_F";
            if (_this < 0.5 && {backpack player == ""}) then {player addBackpack "B_SCBA_01_F"};
            [player, "B_SCBA_01_F"] call FF_cbrn_fnc_cbrnUseItem;
            [getPosASL player, {test_danger = _this}] call FF_cbrn_fnc_cbrnGetDanger;
        }, _amount] call test_fnc_on;
    }],
    ["music", {PICK(_musicOrders) call FFATM_fnc_zeusRequest}]
];
