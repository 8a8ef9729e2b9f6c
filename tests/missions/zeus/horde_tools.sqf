#include "zeus.inc.sqf"
#define FAR [5000, 5000, 0]

private _fnc_sizes = {[] call FFATM_fnc_getHordes apply {count (_x get "units")}};
private _fnc_outlines = {([0, "drawings"] LOOK) select {_x get "command" == "drawEllipse"}};

[0, "Remove horde"] call test_fnc_place;
[0, "There is no horde"] call test_fnc_expectTold;
{_x call FFATM_fnc_spawnHorde} forEach [[[9000, 9000], "walkers", 2], [FAR, "runners", 3], [[9000, 5000], "walkers", 4]];
sleep 4;

[1, "Remove horde", FAR] call test_fnc_place;
[0, "Remove horde", FAR] call test_fnc_place;
["runners, 3 units" in ([0, "Horde"] call test_fnc_choices select 0), "the nearest horde is listed first"] EXPECT;
[0] call test_fnc_confirm;
[call _fnc_sizes, [2, 4], "and is removed"] EQUAL;
[1] call test_fnc_confirm;
[1, "That horde is gone"] call test_fnc_expectTold;
[0, "Remove horde", [["Horde", "all"]]] call test_fnc_use;
[count units east, 0, "all are removed"] EQUAL;

[0, "Sanctuary: add", [["Radius", 500]], FAR] call test_fnc_use;
[0, "Zeus 1"] call test_fnc_expectTold;
[count call _fnc_outlines, 1, "the sanctuary is drawn on the map"] EQUAL;
[1, "Sanctuary: add", [["Name", "zeus 1"]]] call test_fnc_use;
[1, "already"] call test_fnc_expectTold;
[0, "Horde", [], FAR] call test_fnc_use;
sleep 8;
[0, "outside the sanctuaries"] call test_fnc_expectTold;

[1, "Sanctuary: delete", []] call test_fnc_use;
[[[] call FFATM_fnc_getSanctuaries, call _fnc_outlines], [[], []], "another curator deletes it"] EQUAL;
[0, "Horde", [], FAR] call test_fnc_use;
[call _fnc_sizes, [8], "and a horde appears there again"] EQUAL;
