// Whatever the headless client creates is gone at once, as if it lacked the zombie mod.
#include "horde.inc.sqf"

[["hordeOwner", "headless"]] call test_fnc_configure;
["headless0", {addMissionEventHandler ["EntityCreated", {if (local param [0]) then {deleteVehicle param [0]}}]}] ON;
private _units = [HOME, "default", 4] call test_fnc_spawn;
[_units apply {owner _x}, [2, 2, 2, 2, 2, 2], "the server makes the whole horde"] EQUAL;
[count (FF_main_warnings select {"lack the zombie mod" in _x}), 1, "and the log says why"] EQUAL;
