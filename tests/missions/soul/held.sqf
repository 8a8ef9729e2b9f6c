#include "soul.inc.sqf"

sleep 3;
private _joiner = call rehearsal_fnc_join;
sleep 5;
{
    [[_x, {[alive player, isObjectHidden player, test_events]}] call rehearsal_fnc_on, [true, false, []], "joining starts no sequence"] call test_fnc_expectEqual;
} forEach [0, 1, _joiner];
call test_fnc_kill;
[[call test_fnc_phase, {playerRespawnTime > 99000} call test_fnc_dead], ["wake", true], "a real death does"] call test_fnc_expectEqual;
