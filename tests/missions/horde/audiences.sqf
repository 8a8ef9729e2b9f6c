// Three players stay at home, and the fourth is far off.
#include "horde.inc.sqf"
#define OUTPOST [5000, 1000, 0]

[[3], OUTPOST] call test_fnc_teleport;
[["scope", "proximity"], ["hordeCue", "contact"], ["maxHordeUnits", 30]] call test_fnc_configure;
[15, {count ([] call FFATM_fnc_getAudiences) == 2}, "there are two audiences"] WITHIN;
private _fnc_sources = {[0, 3] apply {[_x, {FFATM_state get "source"}] ON}};

[count ([HOME, "default", 100] call test_fnc_spawn), 20, "the three get their share"] EQUAL;
[[HOME] call test_fnc_spawn, [], "and no more"] EQUAL;
["share of maxHordeUnits is 20" in (test_refusals param [0, ""]), "the refusal names the share"] EXPECT;
private _units = [OUTPOST, "default", 100] call test_fnc_spawn;
[count _units, 10, "the one still gets theirs"] EQUAL;

[call _fnc_sources, ["auto", "auto"], "no music has changed"] EQUAL;
(_units select 0) setPosATL (OUTPOST vectorAdd [0, 50, 0]);
sleep 3.5;
[call _fnc_sources, ["auto", "horde"], "contact starts the cue for that audience alone"] EQUAL;

["all"] call FFATM_fnc_removeHorde;
[["hordeCue", "spawn"]] call test_fnc_configure;
[[1000, 5000, 0], "default", 2] call test_fnc_spawn;
sleep 1;
[call _fnc_sources select 0, "auto", "an ambush is nobody's cue"] EQUAL;
[HOME, "default", 2] call test_fnc_spawn;
sleep 1;
[call _fnc_sources select 0, "horde", "a horde that hunts is theirs from its spawn"] EQUAL;

["all"] call FFATM_fnc_removeHorde;
[[3], HOME] call test_fnc_teleport;
[120, {sleep 1; count ([] call FFATM_fnc_getAudiences) == 1 && {call _fnc_sources select 0 == "auto"}}, "all are together"] WITHIN;
[[1000, 5000, 0], "default", 2] call test_fnc_spawn;
sleep 1;
[call _fnc_sources select 0, "horde", "with one audience, an ambush is its cue"] EQUAL;
