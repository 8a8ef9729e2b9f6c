#include "soul.inc.sqf"

private _fnc_lines = {
    sleep 2.5;
    private _ends = "drawings" call test_fnc_inspect apply {_x get "arguments" select 1 select 0};
    _ends sort true;
    _ends
};
["Land_Chapel_V1_F", "CHAPEL", [1300, 1000, 0]] call rehearsal_fnc_mapObject;
["Land_Chapel_V1_F", "CHAPEL", [1600, 1000, 0]] call rehearsal_fnc_mapObject;
["a3\props\old_stone.p3d", "HIDE", [1150, 1000, 0]] call rehearsal_fnc_mapObject;
private _barrel = createVehicle ["Land_MetalBarrel_F", [1003, 1000, 0], [], 0, "CAN_COLLIDE"];
private _table = createVehicle ["Land_CampingTable_F", [1050, 1000, 0], [], 0, "CAN_COLLIDE"];

"seek" call test_fnc_reach;
[call _fnc_lines, [1300], "the map's chapels within 500 m"] call test_fnc_expectEqual;
[[_table] call FF_horror_fnc_addAltar, "an altar is added"] call rehearsal_fnc_expect;
[call _fnc_lines, [1050], "an altar takes their place"] call test_fnc_expectEqual;
[["destinationClasses", ["land_metalbarrel_f", "Old_Stone"]]] call test_fnc_configure;
[call _fnc_lines, [1003, 1050, 1150], "classes and models join it"] call test_fnc_expectEqual;
[call test_fnc_phase, "seek", "the orb must move before it arrives"] call test_fnc_expectEqual;
[[[_table] call FF_horror_fnc_removeAltar, [_table] call FF_horror_fnc_removeAltar], [true, false], "it is removed once"] call test_fnc_expectEqual;
[call _fnc_lines, [1003, 1150], "and is gone"] call test_fnc_expectEqual;
{FF_horror_config set ["showLines", false]} call test_fnc_dead;
[call _fnc_lines, [], "the lines are optional"] call test_fnc_expectEqual;
[1020, 1000, 1] call test_fnc_fly;
sleep 1;
[1002, 1000, 1] call test_fnc_fly;
["arrival", 1] call test_fnc_expectPhase;
deleteVehicle _barrel;
[[4, "a deleted prop"] call test_fnc_expectBack, [1003, 1000], 0.1, "it cannot move the respawn"] call test_fnc_expectAt;

[["searchRadius", 100], ["seekTimeout", 70]] call test_fnc_configure;
"seek" call test_fnc_reach;
[900, 900, 5] call test_fnc_fly;
[["arrival", 62] call test_fnc_expectPhase, 60, 1, "no candidate for 60 s"] call test_fnc_expectNear;
[[4, "no candidate"] call test_fnc_expectBack, [1003, 1000], 0.1, "at the death position"] call test_fnc_expectAt;

// A pier: over water, and exact.
["water", [1080, 1000], 20] call rehearsal_fnc_ground;
[[1080, 1000, 14], true] call FF_horror_fnc_addAltar;
[[1003, 1090]] call FF_horror_fnc_addAltar;
[[["x"]] call FF_horror_fnc_addAltar, false, "what is no place is refused"] call test_fnc_expectEqual;
sleep 1;
test_dead = call rehearsal_fnc_join;
sleep 6;
test_cleanScreen = call test_fnc_screen;
[test_dead, [1003, 1000, 0]] call test_fnc_move;
[["seekTimeout", 5]] call test_fnc_configure;
"seek" call test_fnc_reach;
[["arrival", 6] call test_fnc_expectPhase, 5, 0.6, "seekTimeout"] call test_fnc_expectNear;
[getPosASL ([4, "a late joiner"] call test_fnc_expectBack), [1080, 1000, 14], "exactly on the nearest altar"] call test_fnc_expectEqual;
