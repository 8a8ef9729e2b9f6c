#include "eden.inc.sqf"

private _expected = [
    "Gas zone module at [2000,1000]: strength is left out: expected a number from 0 to 100000, got ""lots""",
    "counts as a radius of 40 m",
    "Safe area module at [2000,1000]: it is left out, since its area has no size",
    "fogDangerFull is left out: expected a number from 0 to 1, got ""80""",
    "fogTopASL is left out",
    "synchronise it with the object",
    "services is left out: expected one of both, refill, decontamination",
    "respawnTemplates in description.ext lacks FF_Horror_Soul",
    "enemySides is left out: expected any of west",
    "scanRadius replaces the value of another module",
    "NoSuchTrack"
];
{
    private _part = _x;
    [{_part in _x} count FF_main_warnings, 1, _part] call test_fnc_expectEqual;
} forEach _expected;
[count FF_main_warnings, count _expected, format ["no other warning in %1", FF_main_warnings]] call test_fnc_expectEqual;
[[test_late, "module"] call test_fnc_warnings, [], "only the server warns"] call test_fnc_expectEqual;

[[2000, 1030, 11], 5, "the zone keeps what was right"] call test_fnc_expectDanger;
[FF_cbrn_fnc_cbrnGetConfig, [["fogDangerStart", 0.25], ["fogDangerFull", 0.8]]] call test_fnc_expectSettings;
// The game starts modules of one priority in no fixed order.
private _radius = (call FFATM_fnc_getConfig) get "scanRadius";
[_radius in [50, 60], "one of two modules holds"] call rehearsal_fnc_expect;
[FFATM_fnc_getConfig, [
    ["playerSides", [west, independent]], ["enemySides", [east]], ["debugEnabled", false], ["scanRadius", _radius]
]] call test_fnc_expectSettings;
