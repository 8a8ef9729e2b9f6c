// What the demo's own story leaves out: the supplies, the fog, the hunters and the ending.
#include "helpers.inc.sqf"

sleep 2;
[[0, demo_crate, "G_AirPurifyingRespirator_01_F"] call rehearsal_fnc_take, "the crate has masks"] call rehearsal_fnc_expect;
[0, {player setPosATL (demo_crate getPos [2, 0])}] call rehearsal_fnc_on;
[[0, demo_crate, "FF_Horror_TakeKit"] call rehearsal_fnc_interact, "and hands out kits"] call rehearsal_fnc_expect;
private _danger = {[AGLToASL _this] call FF_cbrn_fnc_cbrnGetDanger};
[[1000, 1050, 0.3] call _danger > 5, "the fog is poison to someone lying down"] call rehearsal_fnc_expect;
[[1000, 1050, 1] call _danger, 0, "and not to someone crouching"] call test_fnc_expectEqual;
[[1000, 1010, 0.3] call _danger, 0, "nor in the camp"] call test_fnc_expectEqual;

private _hasEnded = {missionNamespace getVariable ["test_hasEnded", false]};
addMissionEventHandler ["Ended", {test_hasEnded = true}];
{
    private _leak = _x;
    private _middle = getPosATL _leak vectorAdd [0, 2, 1.5];
    [_middle call _danger, 10, "the leak is dangerous"] call test_fnc_expectEqual;
    [0, {player setPosATL _this}, getPosATL _leak vectorAdd [0, 2, 0]] call rehearsal_fnc_on;
    [[0, _leak, "Seal the leak"] call rehearsal_fnc_interact, "it can be sealed"] call rehearsal_fnc_expect;
    [20, {{alive _x} count demo_horde >= 8}, "a horde comes"] call test_fnc_expectWithin;
    [_middle call _danger, 0, "the gas is gone"] call test_fnc_expectEqual;

    private _unit = 0 call test_fnc_unit;
    private _before = damage _unit;
    private _hunter = demo_horde select (demo_horde findIf {alive _x && {typeOf _x == "O_Soldier_VR_F"}});
    _hunter setPosATL (getPosATL _unit vectorAdd [1, 0, 0]);
    [3, {damage _unit > _before}, "a VR entity strikes"] call test_fnc_expectWithin;
    _hunter setDamage 1;
    sleep 20;
    [!(call _hasEnded), "the mission goes on while a horde lives"] call rehearsal_fnc_expect;
    {_x setDamage 1} forEach demo_horde;
} forEach demo_leaks;
[5, _hasEnded, "the mission is won"] call test_fnc_expectWithin;
