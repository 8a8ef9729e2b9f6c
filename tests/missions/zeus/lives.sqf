#include "zeus.inc.sqf"

private _fnc_lives = {[0, 1, 2] apply {[_x call test_fnc_unit] call FF_horror_fnc_getLives}};
[0, "Lives"] call test_fnc_place;
[0, "no limit"] call test_fnc_expectTold;

FF_horror_config = [["lives", 1]];
SETTLE;
private _unit = 2 call test_fnc_unit;
[0, "Lives", [["Action", -1]], _unit] call test_fnc_use;
[call _fnc_lives, [1, 1, 0], "a life is taken from the player under the module"] EQUAL;
[2, {player setDamage 1}] ON;
SETTLE;
[0, "Soul tools"] call test_fnc_place;
private _entry = ([0, "Player"] call test_fnc_choices) select 0;
[_entry regexMatch ".*: gone, waiting 0:0., lives 0", "Zeus sees the phase, the time and the lives: " + _entry] EXPECT;
0 call test_fnc_cancel;
[1, "Lives", [["Player", "all"]]] call test_fnc_use;
[[call _fnc_lives, [_unit] call FF_horror_fnc_getSoul get "phase"], [[2, 2, 1], "wake"], "everyone is given one"] EQUAL;

private _fnc_altars = {[2, {call FF_horror_fnc_getAltars}] ON};
private _barrel = createVehicle ["Land_MetalBarrel_F", [1050, 1000, 0], [], 0, "CAN_COLLIDE"];
[0, "Soul altar: remove"] call test_fnc_place;
[0, "no altar"] call test_fnc_expectTold;
[0, "Soul altar: add", [], _barrel] call test_fnc_use;
[0, "Soul altar: add", [["Exact position", true]], [1200, 1000, 4]] call test_fnc_use;
[call _fnc_altars, [[_barrel, false], [[1200, 1000, 14], true]], "altars on an object and on a roof"] EQUAL;
[1, "Soul altar: remove", [], [1190, 1000, 0]] call test_fnc_use;
[call _fnc_altars, [[_barrel, false]], "the nearest is removed"] EQUAL;

private _before = [call _fnc_lives, call _fnc_altars];
{[2, {call FF_zeus_fnc_request}, _x] ON} forEach [["lives", "all", 1], ["addAltar", [1, 1, 1], true], ["removeAltar", _barrel]];
SETTLE;
[[call _fnc_lives, call _fnc_altars], _before, "a player who is no curator changes nothing"] EQUAL;
