#include "director.inc.sqf"

private _player = 0 call test_fnc_unit;
private _other = 1 call test_fnc_unit;
private _zombies = [];
{
    _x params ["_text", "_switch"];
    call test_fnc_afresh;
    _zombies = [10, RUNNER, 15] call test_fnc_enemies;
    {[_x, true] call _switch} forEach _zombies;
    sleep 12;
    [[test_moods, "raw" call test_fnc_reading], [[], 0], format ["ten %1 zombies at 15 m leave it quiet", _text]] call test_fnc_expectEqual;
    {[_x, false] call _switch} forEach _zombies;
    ["combat", 15, format ["once they are no longer %1", _text]] call test_fnc_expectMode;
} forEach [
    ["hidden", {params ["_unit", "_isOn"]; _unit hideObjectGlobal _isOn}],
    ["frozen", {params ["_unit", "_isOn"]; _unit enableSimulationGlobal !_isOn}],
    ["unconscious", {params ["_unit", "_isOn"]; _unit setUnconscious _isOn}]
];

call test_fnc_afresh;
[5, WALKER, -40] call test_fnc_enemies;
[1, {player setUnconscious true}] call rehearsal_fnc_on;
sleep 7;
["pressure" call test_fnc_reading, 10 * 5 * (1 - 40 / 120), 0.3, "an unconscious friend is no company"] call test_fnc_expectNear;
[1, {player setUnconscious false}] call rehearsal_fnc_on;

// Such as a Zeus who has made their unit invisible.
call test_fnc_afresh;
_other setPos [5000, 5000, 0];
_other hideObjectGlobal true;
[10, RUNNER, 15, true, _other] call test_fnc_enemies;
sleep 12;
[test_moods, [], "a hidden player among zombies leaves it quiet"] call test_fnc_expectEqual;
_other hideObjectGlobal false;
["combat", 15, "until they are shown"] call test_fnc_expectMode;
