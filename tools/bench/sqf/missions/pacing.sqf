// Four squads are each hunted by a horde. Then plain zombies take the hordes' places.
#include "tools.inc.sqf"

call bench_fnc_addFarZones;
private _camps = 10 call bench_fnc_formSquads;
sleep 11;
4 call bench_fnc_expectAudiences;

private _hordeUnits = {flatten ((call FFATM_fnc_getHordes) apply {_x get "units"})};
"spawning" call bench_fnc_start;
{[_x, "default", 10] call FFATM_fnc_spawnHorde} forEach _camps;
private _end = time + 60;
waitUntil {sleep 1; count call _hordeUnits >= 200 || time > _end};
call bench_fnc_stop;
private _units = call _hordeUnits;
[count _units == 200, format ["the hordes have %1 units", count _units]] call rehearsal_fnc_expect;

{
    private _camp = _camps select floor (_forEachIndex / 50);
    if (_forEachIndex % 2 == 0) then {_x setPosATL (_camp getPos [20 + random 60, random 360])};
} forEach _units;
sleep 4;
["paced", 10] call bench_fnc_measure;

private _copies = _units apply {[typeOf _x, getPosATL _x]};
FFATM_config set ["pacing", "off"];
["all"] call FFATM_fnc_removeHorde;
private _groups = _camps apply {createGroup east};
{
    _x params ["_class", "_position"];
    (_groups select floor (_forEachIndex / 50)) createUnit [_class, _position, [], 0, "CAN_COLLIDE"];
} forEach _copies;
{
    private _group = _groups select _forEachIndex;
    {_group reveal [_x, 4]} forEach (allPlayers inAreaArray [_x, 100, 100]);
} forEach _camps;
sleep 4;
["plain", 10] call bench_fnc_measure;
