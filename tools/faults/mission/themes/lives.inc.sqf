// Few lives, under any scope, and players who quit in every phase.

// Each player starts with one. Friends loot it, and it must never be doubled.
#define KEEPSAKE "FF_Horror_FilterSpent"
#define WAITING_PHASES ["gone", "wake", "rise", "seek", "arrival"]
// Word of a return may still be on its way for this long.
#define LONGEST_DELAY 15

// By stock of lives: [added, the fewest that must have been spent, the most that may have been].
test_accounts = createHashMap;
test_stocks = createHashMap;
// By player: how many of their returns may be free, because Zeus asked for them.
test_recalls = createHashMap;
test_lastDeadAt = createHashMap;
test_keepsakes = 0;
test_quitters = [];

test_fnc_book = {
    params ["_player", "_change"];
    private _stock = test_stocks get _player;
    test_accounts set [_stock, (test_accounts getOrDefault [_stock, [0, 0, 0]]) vectorAdd _change];
};
// Books a player's returns on this machine. Some more of them may be free.
test_fnc_bookReturns = {
    params ["_player", "_excused"];
    ([_player, {[test_returns, test_releases]}] call test_fnc_on) params ["_returns", "_releases"];
    private _paid = ({!_x} count _returns) - (test_recalls getOrDefault [_player, 0]) - _excused;
    test_recalls deleteAt _player;
    [_player, [0, _paid max 0, _releases max count _returns]] call test_fnc_book;
};
test_fnc_lives = {[_this call test_fnc_unit] call FF_horror_fnc_getLives};
test_fnc_mayStayDead = {
    _this call test_fnc_soul select 0 == "gone" && {test_isServerDead || {_this call test_fnc_lives == 0}}
};

["test_welcomed", {
    if (_this in test_stocks) exitWith {};
    test_keepsakes = test_keepsakes + 1;
    [_this, {player addItem KEEPSAKE}] call test_fnc_on;
    // The players start in one group, and player 1 has one of their own.
    if (_this == 1) then {[1 call test_fnc_unit] joinSilent createGroup west};
    private _stocks = [_this, str group (_this call test_fnc_unit), "side"];
    test_stocks set [_this, _stocks select (["player", "group", "side"] find (FF_horror_config get "livesScope"))];
}] call CBA_fnc_addEventHandler;

["test_recalled", {test_recalls set [_this, (test_recalls getOrDefault [_this, 0]) + 1]}] call CBA_fnc_addEventHandler;

[{
    {
        if !(_x call test_fnc_isBack) then {test_lastDeadAt set [_x, time]};
        if (_x call test_fnc_lives < 0) then {[false, "lives are never negative"] call rehearsal_fnc_expect};
    } forEach test_present;
}, 0.5] call CBA_fnc_addPerFrameHandler;

["test_leaving", {
    private _unit = _this call test_fnc_unit;
    private _isRemembered = FF_horror_config get "rememberDead"
        && {[_unit] call FF_horror_fnc_getSoul getOrDefault ["phase", ""] in WAITING_PHASES}
        && {[_this, {test_soul getOrDefault ["phase", ""] in WAITING_PHASES && {!("recovery" in test_soul)}}] call test_fnc_on}
        && {time > test_troubledUntil};
    test_quitters pushBack _this;
    if (!_isRemembered) then {test_mayHaveLost pushBack _this};
    // Otherwise a death or a return that is under way may cost a life, or not.
    private _wasDead = !(_this call test_fnc_isBack) || {time < (test_lastDeadAt getOrDefault [_this, -99]) + LONGEST_DELAY};
    private _isUnsure = !_isRemembered && _wasDead;
    [_this, parseNumber _isUnsure] call test_fnc_bookReturns;
    [_this, [0, 0, parseNumber _isUnsure]] call test_fnc_book;
}] call CBA_fnc_addEventHandler;

test_actions insert [
    // In one frame, so that they race for a shared last life.
    ["killAll", {
        {[_x, {player setDamage 1}] call test_fnc_on} forEach (test_present - ([[], [_other]] select (_amount < 0.3)));
    }],
    ["quitInPhase", {
        private _phases = ["wake", "rise", "seek", "arrival", "ready"];
        [_dead, {if (count test_soul == 0) then {player setDamage 1}}] call test_fnc_on;
        sleep 1;
        private _end = time + 8;
        private _next = 0;
        waitUntil {
            private _phase = _dead call test_fnc_soul select 0;
            private _isThere = _phase in ["", "gone", PICK(_phases)] || time > _end;
            // Zeus hurries the soul along.
            if (!_isThere && _phase != "arrival" && time > _next) then {
                _next = time + 1.5;
                [_dead call test_fnc_unit, "skip"] call FF_horror_fnc_zeusSoulCommand;
            };
            _isThere
        };
        if !(_dead call test_fnc_leave) exitWith {};
        sleep (_second * 0.7);
        _dead call test_fnc_rejoin;
    }],
    ["addLives", {
        private _unit = _player call test_fnc_unit;
        private _count = [1, 1, 2, -1] select _second;
        if !([_unit, _count] call FF_horror_fnc_addLives) exitWith {};
        // Taking a life may find none that is free.
        [_player, [[_count, 0, 0], [0, 0, 1]] select (_count < 0)] call test_fnc_book;
    }],
    ["loot", {
        private _looters = test_present - _souls;
        if (_looters isEqualTo [] || isNull _body || time < test_troubledUntil) exitWith {};
        // Gear that is taken in a death's first moment, or as the player returns, does come back.
        sleep 0.5;
        if (_dead call test_fnc_soul select 0 in ["gone", "wake"] && {[_dead, {!("recovery" in test_soul)}] call test_fnc_on}) then {
            [_looters select 0, _body, KEEPSAKE] call rehearsal_fnc_take;
        };
    }]
];

// This comes before the other themes' promises, which take everyone to be back.
test_promises insert [0, [{
    // With no library, the server cannot restore a death or its gear.
    if (test_hasServerDied) then {test_mayHaveLost append test_quitters};

    // A return is announced once the gear is back.
    sleep 2;
    {[_x, 0] call test_fnc_bookReturns} forEach test_present;
    private _wrong = [];
    [LONGEST_RETRY, {
        _wrong = test_present apply {
            (test_accounts get (test_stocks get _x)) params ["_added", "_fewest", "_most"];
            [_x, (FF_horror_config get "lives") + _added - (_x call test_fnc_lives), _fewest, _most]
        } select {
            _x params ["", "_spent", "_fewest", "_most"];
            _spent < _fewest || _spent > _most
        };
        _wrong isEqualTo [] || test_isServerDead
    }, {format ["lives spent equal returns; wrong are [player, spent, at least, at most]: %1", _wrong]}] call test_fnc_within;

    // A life that is given brings back those who had none.
    [west, 9] call FF_horror_fnc_addLives;
    [LONGEST_RETURN, {
        ["all", ["shield", "recover"] select test_isServerDead] call FF_horror_fnc_zeusSoulCommand;
        test_present findIf {!(_x call test_fnc_isBack)} < 0
    }, {format ["with a life, everyone is back: %1", test_present apply {_x call test_fnc_soul}]}] call test_fnc_within;

    sleep 2;
    private _found = 0;
    {_found = _found + ([_x, KEEPSAKE] call test_fnc_count)} forEach (allUnits + allDeadMen);
    [_found <= test_keepsakes, format ["no gear is doubled: %1 of %2", _found, test_keepsakes]] call rehearsal_fnc_expect;
}]];
