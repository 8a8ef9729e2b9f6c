#include "horde.inc.sqf"

[["hordeSightRange", 40]] call test_fnc_configure;
private _first = [HOME, "walkers", 2] call test_fnc_spawn;
private _second = [HOME, "runners", 4] call test_fnc_spawn;
(_first select 0) setDamage 1;
sleep 1;

private _fnc_list = {[] call FFATM_fnc_getHordes apply {[_x get "pool", _x get "units"]}};
private _expected = [["walkers", _first select [1]], ["runners", _second]];
[call _fnc_list, _expected, "the hordes are listed with their living units"] EQUAL;
[[call rehearsal_fnc_join, _fnc_list] ON, _expected, "also for a late joiner"] EQUAL;
([] call FFATM_fnc_getHordes apply {_x get "id"}) params ["_firstId", "_secondId"];

{
    [[_x] call FFATM_fnc_removeHorde, false, format ["%1 is no horde", _x]] EQUAL;
} forEach [999, "none", objNull, []];
[[1, {_this call FFATM_fnc_removeHorde}, [_firstId]] ON, false, "a plain player may not remove one"] EQUAL;
sleep 1;
[call _fnc_list, _expected, "so nothing has changed"] EQUAL;

[[_firstId] call FFATM_fnc_removeHorde, true, "a known id is removed"] EQUAL;
sleep 0.5;
[_first findIf {!isNull _x}, -1, "with its corpse, and in full view"] EQUAL;
[[_firstId] call FFATM_fnc_removeHorde, false, "and is then unknown"] EQUAL;

[0, _second select 0] call rehearsal_fnc_remoteControl;
sleep 1;
[[0, {_this call FFATM_fnc_removeHorde}, [_secondId]] ON, true, "a curator may remove one"] EQUAL;
sleep 1;
[call _fnc_list, [["runners", [_second select 0]]], "all but the unit that Zeus controls"] EQUAL;
[0, objNull] call rehearsal_fnc_remoteControl;
sleep 1;

test_refusals = [];
for "_times" from 1 to 2 do {[HOME, "default", 25] call FFATM_fnc_spawnHorde};
[10, {count units east > 5}, "another is half spawned"] WITHIN;
[["ALL"] call FFATM_fnc_removeHorde, true, "all are removed"] EQUAL;
sleep 8;
"after removing all" call test_fnc_expectNothingLeft;
[count test_refusals, 2, "those who waited for a horde are told"] EQUAL;
