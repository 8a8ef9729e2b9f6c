#include "horde.inc.sqf"

private _player = 0 call test_fnc_unit;
private _fnc_spawn = {
    ["all"] call FFATM_fnc_removeHorde;
    [HOME] call test_fnc_spawn
};
private _fnc_warnings = {count (FF_main_warnings select {_this in _x})};

// A rectangle that covers all but the west, between some mistakes.
createMarker ["camp", [1500, 1000]];
[["hordeSightRange", 40], ["sanctuaries", [
    [["position", HOME]],
    [["position", "camp"], ["area", [900, 600, 90, true]]],
    [["position", "noSuchMarker"], ["area", [50, 50]]],
    [["position", [4000, 1000, 0]], ["area", [50, 50, 0, false, 3]]]
]]] call test_fnc_configure;
for "_times" from 1 to 2 do {
    private _units = call _fnc_spawn;
    [count _units == 12 && {_units findIf {getPosASL _x select 0 > 900} < 0}, "a horde appears outside it"] EXPECT;
};
[call test_fnc_isCued, "the music goes on"] EXPECT;
{
    [_x call _fnc_warnings, 1, format ["'%1' is warned of once", _x]] EQUAL;
} forEach ["sanctuaries[0]: area is missing", "sanctuaries[2]: there is no marker", "sanctuaries[3]: it lies wholly"];
[[[_player]] call FFATM_fnc_inSanctuary, [_player], "the player is in it"] EQUAL;
"camp" setMarkerPos [5000, 5000];
[[[_player]] call FFATM_fnc_inSanctuary, [], "it follows its marker"] EQUAL;

private _truck = createVehicle ["B_MRAP_01_F", HOME, [], 0, "NONE"];
[["Convoy", createHashMapFromArray [["Position", _truck], ["area", [500, 500]]]] call FFATM_fnc_addSanctuary, "added"] EXPECT;
[call _fnc_spawn, [], "one that is wider than the search leaves no place"] EQUAL;
["outside the sanctuaries" in (test_refusals param [0, ""]), "and the refusal says so"] EXPECT;
private _fnc_ids = {[] call FFATM_fnc_getSanctuaries select {"id" in _x} apply {_x get "id"}};
[[call rehearsal_fnc_join, {sleep 1; call _this}, _fnc_ids] ON, ["Convoy"], "a late joiner knows of it"] EQUAL;

[["convoy", [["position", HOME], ["area", [0, 5]]]] call FFATM_fnc_addSanctuary, false, "a bad one is refused"] EQUAL;
[["sanctuary ""convoy"".area" call _fnc_warnings, call _fnc_ids], [1, ["Convoy"]], "by name, and replaces none"] EQUAL;
[[0, {["mine", [["position", HOME], ["area", [5, 5]]]] call FFATM_fnc_addSanctuary}] ON, false, "so is a client's"] EQUAL;

deleteVehicle _truck;
sleep 0.2;
[call _fnc_spawn isNotEqualTo [], "it ends with its object"] EXPECT;
[["CONVOY", "convoy"] apply {[_x] call FFATM_fnc_removeSanctuary}, [true, false], "it is removed once"] EQUAL;
