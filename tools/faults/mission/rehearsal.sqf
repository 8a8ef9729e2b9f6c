// One night: the plan's steps, while every dead player keeps trying to come back.
#define SHIELD "FF_Horror_SoulShield"
#define EMPTY_SHIELD "FF_Horror_SoulShield_Empty"
#define SPACE 57
// All of this mission's phases and timeouts end to end, with the watchdog, stalls and lag.
#define LONGEST_RETURN 120

// It takes no time, even on a stalled machine.
test_fnc_on = {
    private _result = [];
    isNil {_result pushBack [_this call rehearsal_fnc_on]};
    _result select 0 param [0]
};
test_fnc_unit = {[_this, {player}] call test_fnc_on};
test_fnc_soul = {
    [_this, {
        if (FF_horror_soulRunning) then {["phase", "shielded", "body"] apply {FF_horror_soulState get _x}} else {["", false, objNull]}
    }] call test_fnc_on
};
test_fnc_count = {
    params ["_unit", "_class"];
    {_x == _class} count items _unit
};
// What the mod borrows or puts on screen.
test_fnc_belongings = {
    private _player = _this;
    private _handlers = [_player, "handlers"] call rehearsal_fnc_inspect;
    createHashMapFromArray (([_player, {[
        ["load", player getUnitTrait "loadCoef"],
        ["radio", player getVariable ["tf_sendingDistanceMultiplicator", 1]],
        ["volume", musicVolume],
        ["ACE's fading", missionNamespace getVariable ["ace_common_allowFadeMusic", true]],
        ["unit", [alive player, isObjectHidden player, simulationEnabled player, isDamageAllowed player]]
    ]}] call test_fnc_on)
    + (["cameras", "layers", "ppEffects", "particles", "localObjects"] apply {[_x, [_player, _x] call rehearsal_fnc_inspect]})
    + [
        ["view", [_player, "view"] call rehearsal_fnc_inspect get "kind"],
        ["controls", ([_player, "controls"] call rehearsal_fnc_inspect) select {_x get "display" != "RscDiary"}],
        ["duty", values ([_player, "dutyFactors"] call rehearsal_fnc_inspect) - [1]],
        ["handlers", ["KeyDown", "KeyUp", "Draw3D"] apply {_handlers get _x}]
    ])
};
test_fnc_equip = {
    test_present pushBack _this;
    test_given set [_this, [2, 0, 3] select (_this % 3)];
    [_this, {for "_i" from 1 to _this do {player addItem SHIELD}}, test_given get _this] call test_fnc_on;
};

test_present = [];
test_given = createHashMap;
test_shieldedSince = createHashMap;
test_stalledUntil = createHashMap;
test_requestedBodies = [];
test_successes = [];
test_leftWithEmpties = 0;
test_isAccountExact = true;
test_isServerDead = false;
test_altars = [[1030, 1000, 0], [1000, 1060, 0]] apply {createVehicle ["Sign_Sphere10cm_F", _x, [], 0, "CAN_COLLIDE"]};
{[_x] call FF_horror_fnc_addAltar} forEach test_altars;
for "_player" from 0 to count allPlayers - 1 do {_player call test_fnc_equip};

test_fnc_keepTrying = {
    (_this call test_fnc_soul) params ["_phase", "_isShielded", "_body"];
    if (!_isShielded) then {test_shieldedSince deleteAt _this};
    if (_isShielded && {time - (test_shieldedSince getOrDefault [_this, time, true]) > LONGEST_RETURN}) then {
        test_shieldedSince deleteAt _this;
        [false, format ["player %1 is shielded, and stuck in the phase %2", _this, _phase]] call rehearsal_fnc_expect;
    };
    if (time < test_stalledUntil getOrDefault [_this, 0]) exitWith {};
    if (_phase == "wake") then {[_this, SPACE] call rehearsal_fnc_press};
    if (_phase == "seek") then {[_this, [[1030, 1000, 1], [1000, 1060, 1]] select (floor (time / 2) % 2)] call rehearsal_fnc_fly};
};
[] spawn {
    while {true} do {
        isNil {{_x call test_fnc_keepTrying} forEach test_present};
        sleep 0.2;
    };
};

#include "actions.inc.sqf"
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
    diag_log text format ["step: %1, player %2, other %3, dead %4, amount %5", _action, _player, _other, _dead, _amount];
    call (test_actions get _action);
} forEach call compileScript ["plan.sqf"];

#include "verdict.inc.sqf"
