#include "eden.inc.sqf"

// Radius 100, inner radius 20, strength 8, and 20 m up and down from 10 m ASL.
[[2010, 1000, 11], 8, "inside the inner radius"] call test_fnc_expectDanger;
[[2060, 1000, 11], 4, "halfway to the edge"] call test_fnc_expectDanger;
[[2101, 1000, 11], 0, "outside the area"] call test_fnc_expectDanger;
[[2000, 1000, 29], 8, "under its top"] call test_fnc_expectDanger;
[[2000, 1000, 31], 0, "over its top"] call test_fnc_expectDanger;

// A rectangle of 30 by 4 m and 5 m high, turned so that its long side runs north.
[[2003.5, 1078, 11], 0, "a corner of the safe area"] call test_fnc_expectDanger;
[[2030, 1040, 11], 5, "beside it"] call test_fnc_expectDanger;
[[2000, 1050, 16], 5, "above it"] call test_fnc_expectDanger;

[[3000, 1100, 11], 0, "a synchronised zone is not at its module"] call test_fnc_expectDanger;
[[3000, 1209, 11], 10, "but at each object, at full strength"] call test_fnc_expectDanger;
truck setPosATL [3500, 1000, 0];
deleteVehicle otherTruck;
sleep 1;
[[3500, 1000, 11], 10, "it follows its object"] call test_fnc_expectDanger;
[[3000, 1200, 11], 0, "and ends with it"] call test_fnc_expectDanger;

{
    test_isOn = _x;
    sleep 2;
    [[4000, 1000, 11], [0, 10] select _x, format ["a zone whose trigger is %1", _x]] call test_fnc_expectDanger;
    [[2000, 950, 11], [5, 0] select _x, format ["a safe area whose trigger is %1", _x]] call test_fnc_expectDanger;
} forEach [false, true, false, true];
test_late = [] call rehearsal_fnc_join;
sleep 3;
[[4000, 1000, 11], 10, "a trigger that went on before joining"] call test_fnc_expectDanger;

["plant" in ([] call FF_cbrn_fnc_cbrnGetZones), "a module's name is its zone's id"] call rehearsal_fnc_expect;
deleteVehicle plant;
sleep 2;
[[2010, 1000, 11], 0, "a deleted module takes its zone along"] call test_fnc_expectDanger;

0 setFog [0.3, 0, 0];
sleep 1;
[[500, 500, 11], 5, "fog of 0.3, between 0.1 and 0.5"] call test_fnc_expectDanger;
[[500, 500, 50], 2.5, "halfway through the fade below the ceiling"] call test_fnc_expectDanger;
[FF_main_warnings, [], "warnings"] call test_fnc_expectEqual;
