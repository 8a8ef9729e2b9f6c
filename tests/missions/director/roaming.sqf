// Players move at random among four places, one of which has a fight.
#include "director.inc.sqf"

#define PLAYERS 8
private _places = [[1000, 1000, 0], [1220, 1000, 0], [1600, 1000, 0], [3000, 1000, 0]];
private _units = [];
for "_player" from 0 to PLAYERS - 1 do {_units pushBack (_player call test_fnc_unit)};
(_units select 0) setPos (_places select 3);
[14, RUNNER, 15] call test_fnc_enemies;

private _fnc_look = {([] call FFATM_fnc_getAudiences) apply {[_x get "players", _x get "track"]}};
private _compared = 0;
private _mostAudiences = 0;
for "_round" from 1 to 80 do {
    private _player = floor random PLAYERS;
    [_player, selectRandom _places, selectRandom [6, 40, 2000]] call rehearsal_fnc_walk;
    sleep 2.5;
    private _before = call _fnc_look;
    sleep 0.5;
    private _now = call _fnc_look;
    private _members = flatten (_now apply {_x select 0});
    [[count _members, _units - _members], [PLAYERS, []], "each player is in one audience"] call test_fnc_expectEqual;
    _mostAudiences = _mostAudiences max count _now;

    // A change that is under half a second old may still be on its way.
    {
        private _heard = (_x select 0) apply {(_units find _x) call test_fnc_hears};
        (_heard select 0) params ["_class", "_offset"];
        private _isAgreed = _heard findIf {_x select 0 != _class || {abs ((_x select 1) - _offset) > 0.25}} < 0;
        [_isAgreed, format ["an audience hears one second of one track: %1", _heard]] call rehearsal_fnc_expect;
        if (count _heard > 1 && _class != "") then {_compared = _compared + 1};
    } forEach (_now select {_x in _before});
};
[_compared > 80 && _mostAudiences > 2, format ["they did part and meet: %1, %2", _compared, _mostAudiences]] call rehearsal_fnc_expect;
