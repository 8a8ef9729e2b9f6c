// Under the classic preset, the players leave each horde far behind.
#include "horde.inc.sqf"

sleep 2;
private _sizes = [];
private _hordes = [];
for "_stop" from 0 to 3 do {
    private _camp = HOME vectorAdd [2000 * _stop, 0, 0];
    [[0, 1], _camp] call test_fnc_teleport;
    private _units = [_camp, "default", 29.3] call test_fnc_spawn;
    _sizes pushBack count _units;
    _hordes pushBack _units;
    [(units east) call test_fnc_living <= 60, "the cap holds"] EXPECT;
    if (_stop == 0) then {(_units select 0) setDamage 1};
};
[_sizes, [44, 44, 44, 44], "each horde comes in full"] EQUAL;
[_hordes apply {_x call test_fnc_living}, [0, 0, 16, 44], "the farthest gave way, and no more than had to"] EQUAL;
[[count allDeadMen, count groups east], [0, 2], "their corpses and groups went with them"] EQUAL;

// The farthest is Zeus's, so another goes in its place.
private _controlled = _hordes select 2 select {alive _x} select 0;
_controlled setPosATL HOME;
[0, _controlled] call rehearsal_fnc_remoteControl;
[count ([HOME vectorAdd [6000, 0, 0], "default", 2] call test_fnc_spawn), 3, "a small horde comes in full"] EQUAL;
[alive _controlled, "and the unit that Zeus controls stays"] EXPECT;

sleep 150;
[(units east) call test_fnc_living, 60, "nothing retires while no room is needed"] EQUAL;
