// Five walkers at 40 m from two players side by side, at every point of the sensor's beat.
#include "director.inc.sqf"

// A crowd of 0.9 makes the pressure 30, too low for a steep rise. Threat takes this long to reach 25.
private _rise = -6 * ln (1 - 25 / 30);
private _total = 0;
for "_eighth" from 0 to 7 do {
    call test_fnc_afresh;
    sleep (4 + _eighth / 4 - serverTime % 2);
    [5, WALKER, -40] call test_fnc_enemies;
    private _seconds = ["tension", _rise + 2, "the rise, and the wait for one scan"] call test_fnc_expectMode;
    _total = _total + _seconds;
};
[_total / 8 <= 12, format ["12 s on average, found %1", _total / 8]] call rehearsal_fnc_expect;
