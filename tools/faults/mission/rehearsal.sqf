// One night: the plan's steps, while every dead player keeps trying to come back.
#include "tools.inc.sqf"

#define SPACE 57
// All of this mission's phases and timeouts end to end, with the watchdog, stalls and lag.
#define LONGEST_RETURN 120
// Long enough for a request that has failed many times to be tried again.
#define LONGEST_RETRY 45

test_present = [];
test_absent = [];
test_headless = entities "HeadlessClient_F";
test_withDeadLibrary = [];
test_given = createHashMap;
// The players who quit in a way that may leave their shields behind.
test_mayHaveLost = [];
test_shieldedSince = createHashMap;
test_stalledUntil = createHashMap;
test_troubledUntil = 0;
// Zombies that the mission places itself.
test_zombies = createGroup east;
test_requestedBodies = [];
test_successes = [];
test_leftWithEmpties = 0;
test_isAccountExact = true;
test_isServerDead = false;
// A loaded save brings the library back, and this stays true.
test_hasServerDied = false;
test_altars = [[1030, 1000, 0], [1000, 1060, 0]] apply {
    createVehicle ["Sign_Sphere10cm_F", _x, [], 0, "CAN_COLLIDE"]
};
{[_x] call FF_horror_fnc_addAltar} forEach test_altars;

// A theme adds code to these: to run once the steps are over, and once everyone is back.
test_tidyUps = [];
test_promises = [];
#include "actions.inc.sqf"
#include "themes.inc.sqf"

for "_player" from 0 to count (call BIS_fnc_listPlayers) - 1 do {_player call test_fnc_welcome};

test_fnc_keepTrying = {
    (_this call test_fnc_soul) params ["_phase", "_isShielded", "_body"];
    _isShielded = _isShielded && _phase != "gone";
    if (!_isShielded) then {test_shieldedSince deleteAt _this};
    if (_isShielded && {time - (test_shieldedSince getOrDefault [_this, time, true]) > LONGEST_RETURN}) then {
        test_shieldedSince deleteAt _this;
        [false, format ["player %1 is shielded, and stuck in the phase %2", _this, _phase]] call rehearsal_fnc_expect;
    };
    if (time < test_stalledUntil getOrDefault [_this, 0]) exitWith {};
    if (_phase == "wake") then {[_this, SPACE] call rehearsal_fnc_press};
    if (_phase == "seek") then {
        [_this, [[1030, 1000, 1], [1000, 1060, 1]] select (floor (time / 2) % 2)] call rehearsal_fnc_fly;
    };
};
[] spawn {
    while {true} do {
        isNil {{_x call test_fnc_keepTrying} forEach test_present};
        sleep 0.2;
    };
};

sleep 1;
{
    _x params ["_pause", "_action", "_first", "_second", "_amount"];
    if (_pause > 0) then {sleep _pause};
    private _player = test_present select (_first % count test_present);
    private _other = test_present select (_second % count test_present);
    // An action on a soul or body goes to a dead player, if there is one.
    private _souls = test_present select {_x call test_fnc_soul select 0 != ""};
    private _dead = _souls param [_first % (count _souls max 1), _player];
    private _body = _dead call test_fnc_soul select 2;
    diag_log text format ["step: %1 %2, player %3, other %4, dead %5", _action, _amount, _player, _other, _dead];
    call (test_actions get _action);
} forEach (test_plan get "steps");

#include "verdict.inc.sqf"
