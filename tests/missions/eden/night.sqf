#include "helpers.inc.sqf"
private _crates = {count nearestObjects [_this, ["ReammoBox_F"], 50]};
private _start = getPosATL (0 call test_fnc_unit);
sleep 4;
[count (FF_main_warnings select {"needs only one" in _x}), 1, "messages of the second module"] call test_fnc_expectEqual;
[count (FF_main_warnings select {"FF_Horror_Soul" in _x}), 1, "messages of the missing template"] call test_fnc_expectEqual;
[count (FF_main_warnings select {"2.8 is not a whole number" in _x}), 1, "messages of a fraction of a life"] call test_fnc_expectEqual;
[count FF_main_warnings, 3, "and no others"] call test_fnc_expectEqual;
[_start call _crates, [1, 0] select test_hasOwnKit, "crates at the start"] call test_fnc_expectEqual;

private _late = [] call rehearsal_fnc_join;
[_late, {player setPosATL [4000, 4000, 0]}] call rehearsal_fnc_on;
sleep 4;
[[4000, 4000, 0] call _crates, [1, 0] select test_hasOwnKit, "crates where a latecomer starts"] call test_fnc_expectEqual;
[{_x == "FF_Horror_SoulShield"} count items (_late call test_fnc_unit), 2, "the latecomer's shields"] call test_fnc_expectEqual;
[[_late, {[[] call FF_horror_fnc_getConfig get "lives", [] call FFATM_fnc_getConfig get "pacing"]}] call rehearsal_fnc_on, [3, "auto"], "the module's choices"] call test_fnc_expectEqual;

private _flier = [] call rehearsal_fnc_join;
private _helicopter = createVehicle ["B_Heli_Light_01_F", [7000, 7000, 0]];
[_flier, {player moveInDriver _this}, _helicopter] call rehearsal_fnc_on;
[_flier, {[player] joinSilent createGroup independent}] call rehearsal_fnc_on;
sleep 6;
[[7000, 7000, 0] call _crates, 0, "crates under a helicopter"] call test_fnc_expectEqual;
[_flier, {moveOut player; player setPosATL [8000, 7000, 0]}] call rehearsal_fnc_on;
sleep 3;
[[8000, 7000, 0] call _crates, [1, 0] select test_hasOwnKit, "crates at the landing"] call test_fnc_expectEqual;
[count (FF_main_warnings select {"side GUER get no music" in _x}), 1, "messages of a side with no director"] call test_fnc_expectEqual;
