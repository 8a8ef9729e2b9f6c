// Player 0 runs the mod's CBRN, player 1 the baseline, and player 2 neither. Parameter: ZONES.
#include "tools.inc.sqf"

call FFATM_fnc_stop;
{call FF_cbrn_fnc_cbrnStop} call bench_fnc_onAll;
private _zones = ZONES call bench_fnc_zonesWithOneNear;
_zones call bench_fnc_addZones;
{
    player setPosATL HOME;
    player linkItem MASK;
    bench_isWalking = false;
    [{
        if (bench_isWalking) then {player setPosATL [1000 + 20 * sin (3 * CBA_missionTime), 1000, 0]};
    }, 0.5] call CBA_fnc_addPerFrameHandler;
} call bench_fnc_onAll;
[0, {call FF_cbrn_fnc_cbrnStart}] call rehearsal_fnc_on;
[1, bench_fnc_startBaseline, [_zones, []]] call rehearsal_fnc_on;

// Each window is long enough for wounds and broadcasts to count at their usual rate.
sleep 5;
["Masked", 30] call bench_fnc_measure;
{bench_isWalking = true} call bench_fnc_onAll;
["Walking", 30] call bench_fnc_measure;
{bench_isWalking = false; removeGoggles player} call bench_fnc_onAll;
// Breathing stress has stopped rising by then.
sleep 22;
["Unprotected", 30] call bench_fnc_measure;

private _dangers = {player getVariable ["FF_horror_cbrnDanger", 0]} call bench_fnc_onAll;
[_dangers apply {_x > 5} isEqualTo [true, true, false], "both ticks find the gas"] call rehearsal_fnc_expect;
