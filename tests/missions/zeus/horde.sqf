#include "zeus.inc.sqf"
#define FAR [5000, 5000, 0]

{
    FFATM_config = [["maxHordeUnits", 10], ["hordeSize", 5], ["hordePools", [["pack", [["Zombie_O_RA_Civ", 1]]], ["ghosts", [["NoSuchClass", 1]]]]]];
} remoteExecCall ["call", 0, true];
sleep 3;

[0, "Horde", FAR] call test_fnc_place;
[["ghosts", "pack"] - ([0, "Pool"] call test_fnc_choices), [], "the mission's pools are offered"] EQUAL;
[[0, ["Size"]] call test_fnc_shown, [5], "with its size"] EQUAL;
[0, [["Pool", "pack"], ["Size", 4.3]]] call test_fnc_confirm;
[(units east) apply {[typeOf _x, _x distance2D FAR < 450]}, [1, 2, 3, 4] apply {["Zombie_O_RA_Civ", true]}, "four of the pool appear near the module"] EQUAL;
[0, "A horde of 4 from pool ""pack"""] call test_fnc_expectTold;
[[1, "Atmosphere", ["Mode"]] call test_fnc_peek, ["horde"], "the other curator sees the horde cue"] EQUAL;

[1, "Horde", [["Pool", "ghosts"]], FAR] call test_fnc_use;
[1, "ghosts"] call test_fnc_expectTold;
[count units east, 4, "an empty pool spawns nothing"] EQUAL;

private _joiner = call test_fnc_joinAsZeus;
[_joiner, "Horde", [["Pool", "pack"], ["Size", 30]], 2 call test_fnc_unit] call test_fnc_use;
[10, {count units east == 10}, "a late joiner's horde keeps to maxHordeUnits"] call test_fnc_expectWithin;
sleep 1;
[_joiner, "6 from pool ""pack"""] call test_fnc_expectTold;
[_joiner, "Horde", [["Pool", "pack"]], FAR] call test_fnc_use;
[_joiner, "maxHordeUnits"] call test_fnc_expectTold;
