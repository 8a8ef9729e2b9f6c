#include "horde.inc.sqf"

[["hordeRetireSeconds", 20], ["hordeCue", "contact"], ["maxHordeUnits", 6]] call test_fnc_configure;
private _units = [HOME, "default", 4] call test_fnc_spawn;
private _refuge = HOME getPos [250, (_units select 0) getDir HOME];
[[0], [_refuge select 0, _refuge select 1, 0]] call test_fnc_teleport;
sleep 4;
call rehearsal_fnc_saveLoad;

private _other = [_refuge] call test_fnc_spawn;
[count _other, 2, "the horde still counts against the cap"] EQUAL;
[!call test_fnc_isCued, "and has still not been noticed"] EXPECT;
[170, {sleep 1; [_units, _refuge] call test_fnc_farthest < 6}, "it reaches the player who went off"] WITHIN;

{_x setDamage 1} forEach (_units + _other);
sleep 4;
call rehearsal_fnc_saveLoad;
[[0], [4000, 1000, 0]] call test_fnc_teleport;
sleep 45;
"its corpses are remembered" call test_fnc_expectNothingLeft;
