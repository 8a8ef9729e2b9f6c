// Modules as they are first placed, under CBA settings that are not the defaults.
#include "eden.inc.sqf"

[FF_cbrn_fnc_cbrnGetConfig, [["followWorldFog", true], ["fogTransition", 33], ["fogDangerStart", 0.2]]] call test_fnc_expectSettings;
[FFATM_fnc_getConfig, [["volume", 1.5], ["debugEnabled", true], ["playerSides", [west]]]] call test_fnc_expectSettings;
[[2025, 1000, 500], 5, "a zone of 50 m, at any height"] call test_fnc_expectDanger;
[[2009, 1000, 11], 0, "a safe area of 10 m"] call test_fnc_expectDanger;
[[test_late] call rehearsal_fnc_hears select 0 != "", "the module alone starts the director"] call rehearsal_fnc_expect;
[[test_late, {[] call FF_cbrn_fnc_cbrnGetStatus get "isRunning"}] call rehearsal_fnc_on, "and CBRN"] call rehearsal_fnc_expect;
[call FF_horror_fnc_getAltars apply {_x select 1}, [false], "an altar is not exact"] call test_fnc_expectEqual;
[FF_main_warnings, [], "warnings"] call test_fnc_expectEqual;
