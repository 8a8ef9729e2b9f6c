// VR entities are unarmed and have no attack of their own. These run at the nearest player, and strike.
#define REACH 2.5
#define BLOW 0.15

private _hunters = _this;
{
    _x allowFleeing 0;
    _x setUnitPos "UP";
    _x setBehaviour "CARELESS";
    _x setSpeedMode "FULL";
} forEach _hunters;

while {_hunters isNotEqualTo []} do {
    private _prey = (call CBA_fnc_players) select {alive _x};
    {
        if (_prey isEqualTo []) exitWith {};
        private _target = [_prey, _x] call BIS_fnc_nearestPosition;
        _x doMove getPosATL _target;
        if (_x distance _target < REACH) then {_target setDamage (damage _target + BLOW)};
    } forEach _hunters;
    sleep 1.5;
    _hunters = _hunters select {alive _x};
};
