#include "director.inc.sqf"

sleep 5;
[1, {player setDamage 1}] call rehearsal_fnc_on;
sleep 10;
[[1, {FF_horror_soulRunning}] call rehearsal_fnc_on, "the soul sequence runs"] call rehearsal_fnc_expect;
[[0, 1] apply {(_x call test_fnc_hears select 0) == ""}, [false, true], "only the soul is in silence"] call test_fnc_expectEqual;

[1 call test_fnc_unit, "recover"] call FF_horror_fnc_zeusSoulCommand;
[20, {[1, {alive player && !FF_horror_soulRunning}] call rehearsal_fnc_on}, "the player is back"] call test_fnc_expectWithin;
private _seconds = [3, {1 call test_fnc_hears select 0 != ""}, "the music resumes"] call test_fnc_expectWithin;
[_seconds, 2, 0.2, "2 s after the sequence"] call test_fnc_expectNear;
[1, 0, "on the shared track"] call test_fnc_expectTogether;
