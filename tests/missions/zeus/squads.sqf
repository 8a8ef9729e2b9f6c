// Zeus is with player 0. Players 1 and 3 are one squad, and player 2 another.
#include "zeus.inc.sqf"

private _fnc_move = {[param [0], {player setPos _this}, [param [1], 1000, 0]] ON};
private _fnc_sources = {[0, 1, 2] apply {
    private _unit = _x call test_fnc_unit;
    ([] call FFATM_fnc_getAudiences select {_unit in (_x get "players")}) select 0 get "source"
}};
{_x call _fnc_move} forEach [[1, 4000], [3, 4005], [2, 6000]];
sleep 16;
[0, true] call rehearsal_fnc_zeus;

["mood", "combat", 600, 1 call test_fnc_unit] call FFATM_fnc_zeusRequest;
sleep 3;
[0, "Atmosphere", [], 1 call test_fnc_unit] call test_fnc_use;
sleep 2;
[call _fnc_sources, ["auto", "auto", "auto"], "Automatic ends the override of a squad that Zeus does not hear"] EQUAL;

["mood", "combat", 600, 1 call test_fnc_unit] call FFATM_fnc_zeusRequest;
[0, [4000, 1000, 40]] call rehearsal_fnc_fly;
sleep 4;
[0, "Atmosphere", [["Duration", "20:00"]], [4000, 1100, 0]] call test_fnc_use;
sleep 2;
[call _fnc_sources, ["auto", "forced", "auto"], "an edit of one squad's override stays theirs"] EQUAL;

[3, {player setDamage 1}] ON;
sleep 3;
{_x call _fnc_move} forEach [[1, 8000], [2, 4100]];
sleep 16;
[[0, {FFATM_state get "source"}] ON, "auto", "Zeus hears the living near the camera, and not a body's squad"] EQUAL;
[0, "Pacing: send advised horde", [4010, 1000, 0]] call rehearsal_fnc_module;
sleep 15;
private _easts = [] call FFATM_fnc_getHordes apply {getPos (_x get "units" select 0) select 0};
[_easts param [0, 0], 4100, 450, "and sends the horde at them"] NEAR;

[2, {player setDamage 1}] ON;
[10, {sleep 1; "Nobody in play" in str ([0, "texts"] LOOK)}, "the footer calls for no horde at the dead"] call test_fnc_expectWithin;
