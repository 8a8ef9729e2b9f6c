// Players travel and change groups, under any scope.

// The players of each audience. A dead player may be listed by their body.
test_fnc_audiences = {
    if (test_isServerDead) exitWith {test_present apply {[_x]}};
    private _units = test_present apply {_x call test_fnc_unit};
    ([] call FFATM_fnc_getAudiences) apply {
        (_x get "players") apply {test_present param [_units find _x, -1]} select {_x >= 0}
    }
};

test_actions insert [
    // To either side of the distances at which audiences join and part.
    ["travel", {
        private _distances = [0, 140, 160, 290, 310, 450, 2000, 4000];
        [_player, {if (alive player) then {player setPosATL [1000 + _this, 1000, 0]}}, PICK(_distances)] call test_fnc_on;
    }],
    ["regroup", {
        // The promises about lives take each player to stay in one group.
        if ("lives" in FF_horror_config) exitWith {};
        private _group = if (_amount < 0.5) then {createGroup west} else {group (_other call test_fnc_unit)};
        if (!isNull _group) then {[_player call test_fnc_unit] joinSilent _group};
    }],
    ["musicFor", {
        private _unit = _player call test_fnc_unit;
        private _orders = [["mood", "combat", 8], ["mood", "tension", 20], ["horde", 5], ["track", "LeadTrack03_F", 85]];
        (PICK(_orders) + [[_unit, group _unit] select (_second % 2)]) call FFATM_fnc_zeusRequest;
    }]
];

// At no moment is a player in two audiences.
[{
    private _listed = flatten (([] call FFATM_fnc_getAudiences) apply {_x get "players"}) - [objNull];
    if (count (_listed arrayIntersect _listed) == count _listed) exitWith {};
    [false, format ["a player is in two audiences: %1", _listed]] call rehearsal_fnc_expect;
}, 1] call CBA_fnc_addPerFrameHandler;

// Whether two players are rightly together, or rightly apart.
test_fnc_isRightlyPlaced = {
    params ["_one", "_another", "_audiences"];
    private _audience = _audiences select (_audiences findIf {_one in _x});
    private _isTogether = _another in _audience;
    ([_one, _another] apply {_x call test_fnc_unit}) params ["_unit", "_otherUnit"];
    switch (FFATM_config get "scope") do {
        case "all": {_isTogether};
        case "group": {_isTogether isEqualTo (group _unit == group _otherUnit)};
        case "proximity": {
            if (!_isTogether) exitWith {_unit distance2D _otherUnit >= 149};
            (_audience - [_one]) findIf {(_x call test_fnc_unit) distance2D _unit <= 301} >= 0
        };
    }
};

test_promises pushBack {
    if (test_isServerDead) exitWith {};
    private _audiences = [];
    [LONGEST_RETRY, {
        _audiences = call test_fnc_audiences;
        private _listed = flatten _audiences;
        count _listed == count test_present && {test_present - _listed isEqualTo []} && {
            test_present findIf {
                private _one = _x;
                (test_present - [_one]) findIf {!([_one, _x, _audiences] call test_fnc_isRightlyPlaced)} >= 0
            } < 0
        }
    }, {format ["each player is in the one audience that the scope gives: %1", _audiences]}] call test_fnc_within;
};
