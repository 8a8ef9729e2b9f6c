#include "helpers.inc.sqf"
private _unit = 0 call test_fnc_unit;
["gas", [["position", getPosASL _unit], ["radius", 50]]] call FF_cbrn_fnc_cbrnAddZone;
sleep 2;
[0, {player setVariable ["FF_horror_cbrnExposure", "5"]}] call rehearsal_fnc_on;
sleep 5;
[count ([0, "FF_horror_cbrnExposure: expected a number"] call test_fnc_warnings), 1, "warnings"] call test_fnc_expectEqual;
[[0, {player getVariable "FF_horror_cbrnExposure"}] call rehearsal_fnc_on, 5, 1, "exposure starts again from 0"] call test_fnc_expectNear;
