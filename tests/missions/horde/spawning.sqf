#include "horde.inc.sqf"

[1, {
    test_told = [];
    ["FFATM_requestRefused", {test_told append _this}] call CBA_fnc_addEventHandler;
    ["FFATM_hordeSpawned", {test_told pushBack count (_this select 0)}] call CBA_fnc_addEventHandler;
}] call rehearsal_fnc_on;

private _player = 0 call test_fnc_unit;
private _home = getPos _player;
private _fnc_zombies = {units east select {alive _x}};
private _fnc_clear = {
    {deleteVehicle _x} forEach units east;
    sleep 0.2;
};
// Gives the units, and checks that they come a few a frame.
private _fnc_spawn = {
    test_hordes = [];
    test_refusals = [];
    private _before = call _fnc_zombies;
    private _count = count _before;
    private _mostAtOnce = 0;
    _this call FFATM_fnc_spawnHorde;
    [20, {
        _mostAtOnce = _mostAtOnce max (count call _fnc_zombies - _count);
        _count = count call _fnc_zombies;
        test_hordes + test_refusals isNotEqualTo []
    }, format ["%1 is answered", _this]] call test_fnc_expectWithin;
    [_mostAtOnce <= 3, "at most three units are made in a frame"] call rehearsal_fnc_expect;
    (call _fnc_zombies) - _before
};
private _fnc_expectRefusal = {
    params ["_request", "_part"];
    private _units = _request call _fnc_spawn;
    [_units isEqualTo [] && {_part in (test_refusals param [0, ""])}, format ["%1 is refused with '%2', found %3", _request, _part, test_refusals]] call rehearsal_fnc_expect;
};
private _fnc_all = {
    params ["_units", "_condition", "_text"];
    [_units isNotEqualTo [] && {count (_units select _condition) == count _units}, _text] call rehearsal_fnc_expect;
};

sleep 2;
private _units = [_player] call _fnc_spawn;
[count _units, 12, "8 for one player, and half as many again for the second"] call test_fnc_expectEqual;
[_units, {_x distance2D _player > 298}, "on open ground they appear beyond sight"] call _fnc_all;
[_units, {"zombie_o_" in toLower typeOf _x && {_x knowsAbout _player > 1.5}}, "they are WBK's, and hunt the player"] call _fnc_all;
[test_hordes, [[_units, "default"]], "the event names them"] call test_fnc_expectEqual;
[["mode", "source"] apply {FFATM_state get _x}, ["combat", "horde"], "the horde cue is raised"] call test_fnc_expectEqual;
call _fnc_clear;

// A wood hides the east, where only part of the ground is good.
["opaque", _home vectorAdd [45, 0, 0], 30] call rehearsal_fnc_ground;
private _bad = [["water", [90, 25, 0]], ["steep", [90, -25, 0]], ["blocked", [60, 0, 0]]] apply {
    [_x select 0, _home vectorAdd (_x select 1), 22] call rehearsal_fnc_ground;
    _home vectorAdd (_x select 1)
};
_units = [_home, "RUNNERS", 20] call _fnc_spawn;
[count _units, 30, "a count is scaled too"] call test_fnc_expectEqual;
[_units, {_x distance2D _player >= 30 && _x distance2D _player < 250}, "cover lets them appear nearer, but not too near"] call _fnc_all;
[_units, {private _head = eyePos _x; allPlayers findIf {[objNull, "VIEW"] checkVisibility [eyePos _x, _head] > 0} < 0}, "no player sees them"] call _fnc_all;
[_units, {private _unit = _x; _bad findIf {_unit distance2D _x < 21.9} < 0}, "none is on bad ground"] call _fnc_all;
[_units, {([_x] call FFATM_fnc_zombieProfile) select 0 == "runner"}, "they are of the named pool"] call _fnc_all;

[count ([_home, "", 1e6] call _fnc_spawn), 30, "maxHordeUnits holds"] call test_fnc_expectEqual;
[[_home], "maxHordeUnits is 60"] call _fnc_expectRefusal;
{_x setDamage 1} forEach (_units select [0, 5]);
for "_times" from 1 to 3 do {[_home, "", 2] call FFATM_fnc_spawnHorde};
sleep 15;
[count call _fnc_zombies, 60, "the dead make room, and hordes at once share it"] call test_fnc_expectEqual;
call _fnc_clear;

[count ([[9000, 9000], "walkers", 4] call _fnc_spawn), 4, "far players do not add to it"] call test_fnc_expectEqual;
call _fnc_clear;

[["hordePools", [
    ["Mine", [["Zombie_G_Walker_Civ", 1], ["NoSuchZombie", 50]]], ["gone", ["NoSuchZombie", "B_MRAP_01_F"]], ["bare", []]
]]] call test_fnc_configure;
[[1, {call FFATM_fnc_getHordePools}] call rehearsal_fnc_on apply {toLower _x} arrayIntersect ["mine", "default"], ["mine"], "a client lists the pools"] call test_fnc_expectEqual;
[[_home, "mine"] call _fnc_spawn, {typeOf _x == "Zombie_G_Walker_Civ"}, "an absent class is skipped, and the rest join the enemy side"] call _fnc_all;
call _fnc_clear;
["water", [20000, 20000, 0], 600] call rehearsal_fnc_ground;
{_x call _fnc_expectRefusal} forEach [
    [[_home, "gone"], """gone"" is empty"], [[_home, "bare"], """bare"" is empty"], [[_home, "other"], "no pool ""other"""],
    [[], "position"], [[objNull], "position"], [["noMarker"], "position"], [[["a", 1]], "position"], [[_home, 5], "pool"],
    [[_home, "mine", "many"], "count"], [[_home, "mine", -3], "at least 1"],
    [[[20000, 20000], "mine"], "only 0 of 8"], [[[-5000, -5000], "mine"], "only 0 of 8"]
];

private _fnc_fromClient = {
    [1, {[player, "mine", 2] call FFATM_fnc_spawnHorde}] call rehearsal_fnc_on;
    sleep 8;
    [count call _fnc_zombies, [1, {test_told deleteAt 0}] call rehearsal_fnc_on]
};
[call _fnc_fromClient, [0, "only a curator may spawn a horde"], "a plain player is refused"] call test_fnc_expectEqual;
[1, true] call rehearsal_fnc_zeus;
[call _fnc_fromClient, [3, 3], "a curator is not, and is told"] call test_fnc_expectEqual;
[call _fnc_zombies, {_x in curatorEditableObjects (allCurators select 0)}, "and can edit them"] call _fnc_all;
