#include "director.inc.sqf"

sleep 20;
[0, 1, "from the start"] call test_fnc_expectTogether;
private _late = [] call rehearsal_fnc_join;
sleep 1;
[_late, 0, "joining mid-track"] call test_fnc_expectTogether;
[(_late call test_fnc_hears select 1) > 18, "not from its start"] call rehearsal_fnc_expect;

["mood", "combat", 6] call FFATM_fnc_zeusRequest;
sleep 5;
private _combat = 0 call test_fnc_hears select 0;
["quiet", 3, "the forced mood ends"] call test_fnc_expectMode;
sleep 1;
_late = [] call rehearsal_fnc_join;
sleep 1;
[_late call test_fnc_hears select 0, _combat, "joining as the old track fades"] call test_fnc_expectEqual;
[_late, 0, "joining mid-fade"] call test_fnc_expectTogether;
waitUntil {serverTime > (FFATM_state get "start") + 1};
[_late, 0, "after the switch"] call test_fnc_expectTogether;
_late = [] call rehearsal_fnc_join;
sleep 1;
[_late, 0, "joining as the new track fades in"] call test_fnc_expectTogether;
[(_late call test_fnc_hears select 2) < 0.45, "which is not over"] call rehearsal_fnc_expect;

// The state comes only after the joiner's init scripts.
["mood", "tension", 600] call FFATM_fnc_zeusRequest;
sleep 12;
_late = [] call rehearsal_fnc_join;
sleep 1;
[_late, 0, "the state comes after the init"] call test_fnc_expectTogether;
[[_late, {FF_Overlay2_fade}] call rehearsal_fnc_on, 0.6, "the overlay is set on joining"] call test_fnc_expectEqual;

// As when the shared clock steps.
{
    _x params ["_step", "_gap"];
    [1, {FFATM_state set ["start", (FFATM_state get "start") - _this]}, _step] call rehearsal_fnc_on;
    sleep 1;
    [(1 call test_fnc_hears select 1) - (0 call test_fnc_hears select 1), _gap, 0.1, "it seeks again only past 1 s of drift"] call test_fnc_expectNear;
} forEach [[0.7, 0], [0.7, 1.4]];
