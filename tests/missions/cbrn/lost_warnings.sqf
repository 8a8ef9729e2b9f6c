#include "cbrn.inc.sqf"
// Each warning's first answer is lost. The filter is low before it begins to drain.
{
    player linkItem APR;
    player setVariable ["FF_horror_cbrnMaskMinutes", createHashMapFromArray [[APR, 0.6]]];
} call test_fnc_here;
10 call test_fnc_gas;
sleep 40;
private _left = "supplyLow" call test_fnc_events apply {_x select 2};
[count _left, 3, "each warning comes once"] EQUAL;
{[_left param [_forEachIndex, -9], _x, 1, "the seconds in a warning"] NEAR} forEach [35, 30, 0];
