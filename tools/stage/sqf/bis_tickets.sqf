// The game's respawn tickets, and the hook of its templates Tickets and TicketsSpawn.

// Where a pool is kept, as [holder, variable].
stage_fnc_ticketPool = compileFinal {
    private _name = "BIS_fnc_respawnTickets_value";
    if (_this isEqualType west) then {[missionNamespace, _name + str _this]} else {[_this, _name]}
};

BIS_fnc_respawnTickets = compileFinal {
    if (_this isEqualType [] && {count _this > 3}) exitWith {call stage_fnc_ticketsHook};
    params [["_target", objNull, [objNull, grpNull, west, missionNamespace]], ["_change", 0, [0]], ["_detects", false, [true]]];
    if (_detects) exitWith {
        private _pools = [_target, group _target, _target call BIS_fnc_objectSide, missionNamespace];
        private _index = _pools findIf {[_x] call BIS_fnc_respawnTickets >= 0};
        if (_index < 0) then {-1} else {[_pools select _index, _change] call BIS_fnc_respawnTickets}
    };

    (_target call stage_fnc_ticketPool) params ["_holder", "_name"];
    private _left = _holder getVariable [_name, -1];
    if (round _change == 0) exitWith {_left};
    _left = ((_left max 0) + round _change) max 0;
    _holder setVariable [_name, _left, true];
    if (_left == 0) then {
        [true, "respawnTicketsExhausted", [_target]] remoteExecCall ["BIS_fnc_callScriptedEventHandler", 2];
    };
    _left
};

// With no ticket it holds the respawn. When one returns it sets the timer anew, whoever else has set it.
stage_fnc_ticketsHook = compileFinal {
    params ["_unit", "_other", "", "_delay"];
    if (alive _unit) exitWith {
        if (!isNull _other) then {[_unit, -1, true] call BIS_fnc_respawnTickets};
    };
    if (simulationEnabled _unit) then {[_unit, -1, true] call BIS_fnc_respawnTickets};
    private _diedAt = time;
    private _isHeld = false;
    while {!alive player} do {
        private _isOut = [_unit, 0, true] call BIS_fnc_respawnTickets == 0;
        if (_isOut isNotEqualTo _isHeld) then {
            setPlayerRespawnTime ([(_delay - (time - _diedAt)) max 1, 1e10] select _isOut);
        };
        _isHeld = _isOut;
        sleep 1;
    };
};
