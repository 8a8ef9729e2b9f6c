#include "cbrn.inc.sqf"
{
    reactor = "Land_HelipadEmpty_F" createVehicleLocal [2000, 2000, 0];
    bunker = "Land_HelipadEmpty_F" createVehicleLocal [2030, 2000, 0];
    call compileScript ["reactor.sqf"];
    call compileScript ["safe_bunker.sqf"];
} call test_fnc_here;
[[2000, 2040, 10], 2.5, "40 m from the reactor"] call test_fnc_expectDanger;
[[2000, 2000, 10], 10, "at the reactor"] call test_fnc_expectDanger;
[[2000, 2500, 10], 0, "far from it"] call test_fnc_expectDanger;
[[2030, 2000, 11], 0, "in the bunker"] call test_fnc_expectDanger;
{bunker setVariable ["isBreached", true]} call test_fnc_here;
[[2030, 2000, 11], 4.44, "in the breached bunker"] call test_fnc_expectDanger;
{reactor setVariable ["output", 0]} call test_fnc_here;
[[2000, 2000, 10], 0, "the reactor is shut down"] call test_fnc_expectDanger;
