// Four squads far apart, which all walk and shoot among zombies for the whole time.
#include "tools.inc.sqf"

private _squads = [0, 1, 2, 3] apply {createGroup west};
{
    private _squad = _forEachIndex % 4;
    private _start = [1000 + 2000 * _squad + _forEachIndex, 1000, 0];
    [_x] joinSilent (_squads select _squad);
    [_forEachIndex, {player setPosATL _this}, _start] call rehearsal_fnc_on;
    [_forEachIndex, _start vectorAdd [20, 60, 0], 1] call rehearsal_fnc_walk;
} forEach ({player} call bench_fnc_onAll);
sleep 1;
{[8, [1030 + 2000 * _x, 1030, 0]] call bench_fnc_addZombies} forEach [0, 1, 2, 3];
for "_second" from 1 to SECONDS do {
    for "_player" from _second % 4 to 39 step 3 do {[_player] call rehearsal_fnc_fire};
    sleep 1;
};
[count ([] call FFATM_fnc_getAudiences) == 4, "each squad is an audience"] call rehearsal_fnc_expect;
