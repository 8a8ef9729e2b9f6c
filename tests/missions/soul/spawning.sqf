// Each rung of the search for ground.
#include "soul.inc.sqf"

private _fnc_respawn = {
    params ["_death", "_destination", "_text"];
    [["findDestinations", compile str [_destination]], ["arrivalSeconds", 0.1]] call test_fnc_configure;
    [1, _death] call test_fnc_move;
    "arrival" call test_fnc_reach;
    [4, _text] call test_fnc_expectBack
};

["blocked", [2000, 1000], 30] call rehearsal_fnc_ground;
[([[1000, 1100, 0], [2000, 1000, 10], "blocked"] call _fnc_respawn) distance2D [2000, 1000], 40, 10, "within 50 m of a blocked destination"] call test_fnc_expectNear;

["water", [3000, 1000], 80] call rehearsal_fnc_ground;
["steep", [4000, 1000], 80] call rehearsal_fnc_ground;
{
    [[[1000, 1100, 0], _y, _x] call _fnc_respawn, [1000, 1100], 1, _x + ": near the death position"] call test_fnc_expectAt;
} forEach createHashMapFromArray [["water", [3000, 1000, 10]], ["steep", [4000, 1000, 10]], ["off the map", [-300, 1000, 10]]];

["blocked", [5000, 1000], 70] call rehearsal_fnc_ground;
[([[5000, 1000, 0], [3000, 1000, 10], "a wide search"] call _fnc_respawn) distance2D [5000, 1000], 85, 15, "within 100 m of the death position"] call test_fnc_expectNear;

["blocked", [6000, 1000], 200] call rehearsal_fnc_ground;
private _unit = [[6000, 1000, 300], [3000, 1000, 10], "no free spot"] call _fnc_respawn;
[getPosASL _unit distance [6000, 1000, 10], 0, 0.1, "on the ground under the death position"] call test_fnc_expectNear;

["water", [7000, 1000], 200] call rehearsal_fnc_ground;
createMarker ["respawn_west", [500, 500]];
[[[7000, 1000, 0], [3000, 1000, 10], "no ground"] call _fnc_respawn, [500, 500], 0.1, "the engine's placement"] call test_fnc_expectAt;
