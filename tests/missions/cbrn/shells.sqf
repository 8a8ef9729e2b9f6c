// The mission has not asked for CBRN: the first cloud does.
#include "munitions.inc.sqf"

private _fire = {
    params ["_class", "_magazine", "_mark"];
    private _gun = createVehicle [_class, [2000, 1000, 0], [], 0, "CAN_COLLIDE"];
    private _gunner = createGroup west createUnit ["B_Soldier_F", [2000, 1000, 0], [], 0, "CAN_COLLIDE"];
    _gunner moveInGunner _gun;
    _gunner doArtilleryFire [_mark, _magazine, 1];
    [25, {count call test_fnc_zones > 0}, "a cloud appears"] call test_fnc_expectWithin;
    sleep 1;
};

["B_Mortar_01_F", "FF_Horror_8Rnd_82mm_Gas", [1000, 1000, 0]] call _fire;
[8, {"danger" call test_fnc_status > 0}, "the player feels it"] call test_fnc_expectWithin;
[([[1000, 1000], "the mortar round", 30] call test_fnc_expectCloud) get "drift", "wind", "its cloud drifts"] EQUAL;

FF_cbrn_config = [["gasAmmo", [["Smoke_120mm_AMOS_White", [["radius", 40]]]]]];
sleep 2;
["B_MBT_01_arty_F", "6Rnd_155mm_Mo_smoke", [1500, 1000, 0]] call _fire;
[[1500, 1000], "a shell with five smoke pots", 12] call test_fnc_expectCloud;

FF_cbrn_config = [["gasAmmo", [["Sh_82mm_AMOS", [["radius", 40]]]]]];
sleep 2;
["B_Mortar_01_F", "8Rnd_82mm_Mo_shells", [1500, 1000, 0]] call _fire;
[[1500, 1000], "a shell that explodes", 3] call test_fnc_expectCloud;
