#include "cbrn.inc.sqf"
private _carried = {{items player + magazines player} call test_fnc_here};
private _box = createVehicle ["B_supplyCrate_F", [1001, 1001, 0], [], 0, "CAN_COLLIDE"];
_box addItemCargoGlobal [APR, 1];
[!([0, _box, APR] call rehearsal_fnc_take), "without the DLC a mask cannot be picked up"] EXPECT;
[!(call FF_cbrn_fnc_hasKitStation) && {[_box, "Kit"] call FF_cbrn_fnc_cbrnAddStation} && {call FF_cbrn_fnc_hasKitStation}, "a kit station"] EXPECT;
{
    player addBackpack "B_Kitbag_rgr";
    player addItemToUniform "FirstAidKit";
    player addMagazine ["30Rnd_65x39_caseless_mag", 7];
    player linkItem "G_Respirator_white_F";
} call test_fnc_here;
private _uniform = {uniform player} call test_fnc_here;
SETTLE;

[[0, _box, "FF_Horror_TakeKit"] call rehearsal_fnc_interact, "it hands out gear"] EXPECT;
SETTLE;
[["mode", "suit"] apply {_x call test_fnc_status}, ["filter", true], "a mask and a suit"] EQUAL;
["ChemicalDetector_01_watch_F" in ({assignedItems player} call test_fnc_here), "a detector"] EXPECT;
[{_x == "FF_Horror_Filter"} count call _carried, 2, "filters"] EQUAL;
[["FirstAidKit", "G_Respirator_white_F", "ItemWatch", _uniform] - call _carried, [], "nothing is lost"] EQUAL;
[["30Rnd_65x39_caseless_mag", 1, 7] in ({getUnitLoadout player select 3 select 1} call test_fnc_here), "a magazine keeps its rounds"] EXPECT;

private _before = call _carried;
[[0 call test_fnc_unit] call FF_cbrn_fnc_cbrnEquip, "the server equips a player"] EXPECT;
SETTLE;
[call _carried, _before, "who lacks nothing, and gets nothing"] EQUAL;
[!([objNull] call FF_cbrn_fnc_cbrnEquip), "nobody is not equipped"] EXPECT;
