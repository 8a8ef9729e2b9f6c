#include "director.inc.sqf"

private _units = [0, 1, 2] apply {_x call test_fnc_unit};
_units params ["_curator", "", "_far"];
_far setPos [4000, 1000, 0];
[0, true] call rehearsal_fnc_zeus;
sleep 20;
[1, {player setDamage 0.8}] call rehearsal_fnc_on;
sleep 4;

private _fnc_expectLine = {
    params ["_unit", "_pattern"];
    private _footer = (([0, "texts"] call rehearsal_fnc_inspect) select {"Threat" in _x}) param [0, ""];
    private _line = format ["%1[^\n]*%2", name _unit, _pattern];
    [_footer regexFind [_line] isNotEqualTo [], format ["'%1' is in the footer: %2", _line, _footer]] call rehearsal_fnc_expect;
};
[_curator, "Intensity 7\d \| At a peak: NEEDS REST"] call _fnc_expectLine;
[_far, "HORDE DUE"] call _fnc_expectLine;
[[] call FFATM_fnc_getHordes, [], "advice alone sends nothing"] call test_fnc_expectEqual;

[0, "Pacing: send advised horde", [3800, 1000, 0]] call rehearsal_fnc_module;
[8, {count ([] call FFATM_fnc_getHordes) == 1 && {!((_far call test_fnc_audienceOf) get "isDue")}}, "one action sends it, and it is no longer due"] call test_fnc_expectWithin;
private _horde = ([] call FFATM_fnc_getHordes) select 0 get "units";
[count _horde > 8 && {_horde findIf {_x distance _far > 450} < 0}, "at the nearest audience, grown with the wait"] call rehearsal_fnc_expect;
["all"] call FFATM_fnc_removeHorde;

[0, "Pacing: pause or resume", [0, 0, 0]] call rehearsal_fnc_module;
sleep 2;
[["pacing", "auto"]] call test_fnc_configure;
sleep 25;
[_far, "HORDE DUE \| Paused"] call _fnc_expectLine;
[_curator, "Resting for 0:\d\d \| Paused"] call _fnc_expectLine;
[[] call FFATM_fnc_getHordes, [], "paused, auto sends nothing"] call test_fnc_expectEqual;

[0, "Pacing: pause or resume", _far] call rehearsal_fnc_module;
[8, {[] call FFATM_fnc_getHordes isNotEqualTo []}, "resumed, it does"] call test_fnc_expectWithin;
[[_curator, _far] apply {(_x call test_fnc_audienceOf) get "isPaused"}, [true, false], "for that player's audience alone"] call test_fnc_expectEqual;
