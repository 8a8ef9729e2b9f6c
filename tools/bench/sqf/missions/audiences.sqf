// Squads of four, far apart, each among a few zombies. Parameter: AUDIENCES.
#include "tools.inc.sqf"

private _camps = 4 call bench_fnc_formSquads;
// Audiences part after 10 s.
sleep 10;
{[4, _x] call bench_fnc_addZombies} forEach _camps;
sleep 4;
["skirmish", 6] call bench_fnc_measure;

AUDIENCES call bench_fnc_expectAudiences;
private _threats = ([] call FFATM_fnc_getAudiences) apply {_x get "threat"};
[selectMin _threats > 0, "every audience feels its zombies"] call rehearsal_fnc_expect;
