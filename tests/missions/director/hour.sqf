// Three squads far apart. Every five minutes the next one fights for a minute.
#include "director.inc.sqf"

#define TURN 300
#define FIGHT 60
// A fight's music may linger for the shortest mood, the wait for no enemies, and a fade.
#define ECHO 50
#define LOOK_INTERVAL 5

private _units = [0, 1, 2] apply {_x call test_fnc_unit};
{_x setPos [1000 + 4000 * _forEachIndex, 1000, 0]} forEach _units;
sleep 15;
private _combatTracks = ((call FFATM_fnc_getTracks) select {"combat" in (_x get "moods")}) apply {_x get "class"};

private _silent = [0, 0, 0];
private _strangers = 0;
for "_turn" from 0 to 3600 / TURN - 1 do {
    private _fighter = _turn % 3;
    private _enemies = [12, RUNNER, 15, true, _units select _fighter] call test_fnc_enemies;
    private _hasHeard = false;
    for "_second" from LOOK_INTERVAL to TURN step LOOK_INTERVAL do {
        sleep LOOK_INTERVAL;
        if (_second == FIGHT) then {{deleteVehicle _x} forEach _enemies};
        {
            private _class = _x call test_fnc_hears select 0;
            if (_class == "") then {_silent set [_x, (_silent select _x) + LOOK_INTERVAL]};
            if !(_class in _combatTracks) then {continue};
            if (_x == _fighter && _second <= FIGHT + ECHO) then {_hasHeard = true} else {_strangers = _strangers + 1};
        } forEach [0, 1, 2];
    };
    [_hasHeard, format ["squad %1 hears its own fight", _fighter]] call rehearsal_fnc_expect;
};
[_strangers, 0, "nobody hears another squad's combat"] call test_fnc_expectEqual;
[selectMin _silent >= 3600 / 5, format ["a fifth of each squad's hour is silent, found %1 s", _silent]] call rehearsal_fnc_expect;
