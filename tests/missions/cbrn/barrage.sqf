#include "munitions.inc.sqf"
#define BARRAGE call FF_cbrn_fnc_cbrnBarrage

private _town = [3000, 3000, 0];
private _zone = [["radius", 20], ["agent", "nerve"], ["duration", 300]];

[[_town, _zone, 5, 100, 8] BARRAGE, "a barrage begins"] EXPECT;
private _counts = [1, 2, 2, 2, 2, 2] apply {sleep _x; count call test_fnc_zones};
[_counts, [1, 2, 3, 4, 5, 5], "its rounds land evenly over the time"] EQUAL;
private _clouds = values ([0, {[] call FF_cbrn_fnc_cbrnGetZones}] ON);
private _distances = _clouds apply {(_x get "position") distance2D _town};
[count _clouds == 5 && selectMax _distances <= 100 && selectMax _distances > 10, "within the spread"] EXPECT;
[(_clouds select 0 get "position") vectorAdd [5, 0, 1.7], 7.5, "on the ground"] call test_fnc_expectDanger;
call test_fnc_clear;

createMarker ["town", _town];
["town", "ff_horror_teargrenade", 1, 0, 0] BARRAGE;
[([_town, "a class on a marker"] call test_fnc_expectCloud) get "agent", "tear", "it has that class's gas"] EQUAL;

[1, {_this BARRAGE}, [_town, _zone, 1, 0, 0]] ON;
SETTLE;
[count call test_fnc_zones, 0, "a player cannot order one"] EQUAL;
[count ([1, "not a curator"] call test_fnc_warnings), 1, "and is told why"] EQUAL;
[1, true] call rehearsal_fnc_zeus;
SETTLE;
[1, {_this BARRAGE}, [_town, createHashMapFromArray _zone, 1, 0, 0]] ON;
SETTLE;
[_town, "a curator's round"] call test_fnc_expectCloud;
[1, false] call rehearsal_fnc_zeus;

{
    _x params ["_arguments", "_warning"];
    [!(_arguments BARRAGE), "it refuses: " + _warning] EXPECT;
    _warning call test_fnc_expectWarned;
} forEach [
    [["nowhere", _zone], "marker that exists, got nowhere"],
    [[_town, _zone, 0], "1 to 100 rounds, got 0"],
    [[_town, _zone, 1, -5], "got -5"],
    [[_town, _zone, 1, 5, 1e6], "0 to 3600 seconds"],
    [[_town, [["agent", "tear"]]], "radius is missing"],
    [[_town, "FF_Horror_TearGranade"], "the nearest is ""FF_Horror_TearGrenade"""]
];
[count call test_fnc_zones, 0, "none of those fell"] EQUAL;

[_town, [["radius", 20], ["agent", "nerv"]], 3, 0, 0] BARRAGE;
sleep 0.5;
[{"the nearest is ""nerve""" in _x} count FF_main_warnings, 1, "an unknown agent is named once for all rounds"] EQUAL;
[_town vectorAdd [0, 0, 11], 10, "and its gas is there"] call test_fnc_expectDanger;
call test_fnc_clear;

FF_cbrn_config = [["gasAmmo", [
    ["SmokeShelRed", [["radius", 5]]],
    ["8Rnd_82mm_Mo_Smoke_white", [["radius", 5]]],
    ["SmokeShellBlue", [["radius", 5], ["agent", "taer"], ["duration", -1], ["drift", "wnd"]]]
]]];
sleep 2;
{_x call test_fnc_expectWarned} forEach [
    "the nearest is ""SmokeShellRed""", "its ammo is ""Smoke_82mm_AMOS_White""", "the nearest is ""tear""",
    "SmokeShellBlue.duration", "SmokeShellBlue.drift"
];

// The mission's zones are older than any cloud, and one has the name that the next cloud would get.
private _own = ["leak", "Munition 11", "munition 12"];
{[_x, [["position", _town], ["radius", 77]]] call FF_cbrn_fnc_cbrnAddZone} forEach _own;
[_town, [["radius", 1]], 2, 0, 0] BARRAGE;
sleep 0.5;
[_town, [["radius", 2]], 99, 0, 0] BARRAGE;
sleep 7;
private _radii = values call test_fnc_zones apply {_x get "radius"};
[[77, 1, 2] apply {private _radius = _x; {_x == _radius} count _radii}, [3, 1, 99], "the oldest cloud makes way"] EQUAL;
"100 clouds at most" call test_fnc_expectWarned;
