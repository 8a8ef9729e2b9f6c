// Five walkers at 40 m from two players side by side, at every point of the sensor's beat.
#include "director.inc.sqf"

// A crowd of 0.9 makes the pressure 30, too low for a steep rise, so threat takes 10.75 s to reach 25.
for "_eighth" from 0 to 7 do {
    call test_fnc_afresh;
    sleep (4 + _eighth / 4 - serverTime % 2);
    [5, WALKER, -40] call test_fnc_enemies;
    ["tension", 15, "the rise, and the wait for one sweep and one scan"] call test_fnc_expectMode;
};
