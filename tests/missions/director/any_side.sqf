#include "director.inc.sqf"

private _player = 0 call test_fnc_unit;
private _fnc_create = {
    params ["_side", "_class"];
    private _group = createGroup _side;
    private _unit = _group createUnit [_class, getPos _player vectorAdd [90, 0, 0], [], 0, "CAN_COLLIDE"];
    [_unit] joinSilent _group;
    _group reveal [_player, 4];
};
private _fnc_warnings = {count ([0, "zombiesOnAnySide"] call test_fnc_warnings)};

call test_fnc_afresh;
{_x call _fnc_create} forEach [[independent, "I_Soldier_F"], [civilian, "C_man_1"], [west, "Zombie_B_Walker_Civ"]];
sleep 6;
[call _fnc_warnings, 0, "people, and a zombie on the player's side, give no warning"] call test_fnc_expectEqual;

{_x call _fnc_create} forEach [[independent, "Zombie_G_Walker_Civ"], [civilian, "Zombie_G_RA_Civ"]];
sleep 8;
[["raw" call test_fnc_reading, call _fnc_warnings], [0, 1], "zombies on other sides are ignored, with one warning"] call test_fnc_expectEqual;

[["zombiesOnAnySide", true]] call test_fnc_configure;
sleep 6;
[["raw", "aware"] apply {_x call test_fnc_reading}, [2, 2], "with the setting they count, and their owner tests them"] call test_fnc_expectEqual;
