#include "horde.inc.sqf"
#define BUILT_IN ["default", "runners", "walkers"]

private _fnc_expectPools = {
    params ["_names", "_text"];
    private _look = {
        private _configured = keys createHashMapFromArray (call FFATM_fnc_getConfig get "hordePools");
        _configured sort true;
        [call FFATM_fnc_getHordePools, _configured]
    };
    [call _look, [_names, _names], _text + ", on the server"] EQUAL;
    {[[_x, _look] ON, [_names, _names], format ["%1, on machine %2", _text, _x]] EQUAL} forEach [0, 1, "headless0"];
};

sleep 1;
{
    [["hordePools", _x]] call test_fnc_configure;
    [BUILT_IN, format ["with hordePools = %1 the built-in pools are listed", _x]] call _fnc_expectPools;
} forEach [5, ["Zombie_O_RA_Civ", "Zombie_O_RC_Civ"], [["a", ["Zombie_O_RA_Civ"]], ["b"]]];
[count ([[5000, 5000], "walkers", 2] call test_fnc_spawn), 2, "and they do spawn"] EQUAL;

[["hordePools", [["", ["Zombie_O_RA_Civ"]], ["Boss", ["A"]], [" boss ", ["Zombie_O_RA_Civ", true]]]]] call test_fnc_configure;
[["boss"], "a pool with no name, and the first of two with one name, are not listed"] call _fnc_expectPools;
[call FFATM_fnc_getConfig get "hordePools", [["boss", [["Zombie_O_RA_Civ", 1]]]], "nor is a bad class"] EQUAL;

private _late = call rehearsal_fnc_join;
sleep 1;
[[_late, {call FFATM_fnc_getHordePools}] ON, ["boss"], "a late joiner, whose own config lacks the edit, agrees"] EQUAL;
