// Player 0 is the patient, and 1 and 2 help.
#include "munitions.inc.sqf"
#define FILTER "FF_Horror_Filter"

private _patient = 0 call test_fnc_unit;
{[_x, {player setPosASL (_this vectorAdd [1, 0, 0])}, getPosASL _patient] ON} forEach [1, 2];
private _use = {
    params ["_helper", "_id", ["_target", _patient]];
    [_helper, _target, "FF_Horror_" + _id] call rehearsal_fnc_interact
};
private _give = {[_this select 0, {player addItem _this}, _this select 1] ON; sleep 0.5};
private _count = {
    params ["_class"];
    [0, 1, 2] apply {[_x, {{_x == _this} count items player}, _class] ON}
};
private _told = {([_this, "messages"] call rehearsal_fnc_inspect) select -1};
private _setMinutes = {[_this select 0, {player setVariable ["FF_horror_cbrnMaskMinutes", _this]}, [[APR, _this select 1]]] ON};
private _unmask = {{removeGoggles player} call test_fnc_here; sleep 3.5};

// Without ACE, all that follows needs the actions to have come back.
[1, {{removeAllActions _x} forEach allUnits}] ON;
sleep 3.5;

{player linkItem "G_Shades_Black"} call test_fnc_here;
SETTLE;
[["MaskPatient", "ReplaceFilter", "CheckSupply"] apply {[1, _x] call _use}, [false, false, false], "with no gear nothing is offered"] EQUAL;

[1, APR] call _give;
[1, 4] call _setMinutes;
if (test_hasAce) then {[_patient, true] call ace_medical_fnc_setUnconscious};
[[1, "MaskPatient"] call _use, "a spare mask can be put on a friend"] EXPECT;
sleep 2;
["filter", 4, "the helper's mask brings its minutes"] call test_fnc_expectProtection;
[[APR call _count, "G_Shades_Black" call _count], [[0, 0, 0], [1, 0, 0]], "it leaves the helper, and the glasses are kept"] EQUAL;
[count ([1, {player getVariable "FF_horror_cbrnMaskMinutes"}] ON), 0, "the minutes leave too"] EQUAL;
["on you" in (0 call _told), "the patient is told"] EXPECT;

[[2, "CheckSupply"] call _use, "the supply can be checked"] EXPECT;
sleep 2;
[name _patient in (2 call _told) && "4" in (2 call _told), "it says whose and how much: " + (2 call _told)] EXPECT;

// In gas a filter is never full.
["gas", [["position", _patient], ["radius", 0.5], ["strength", 0.1]]] call FF_cbrn_fnc_cbrnAddZone;
{[_x, FILTER] call _give} forEach [0, 1, 2];
[[1, "ReplaceFilter"] call _use, "a filter can be changed"] EXPECT;
sleep 2;
["filter", 15, "the filter is new"] call test_fnc_expectProtection;
[FILTER call _count, [0, 1, 1], "the patient's own goes first"] EQUAL;

[0, 1] call _setMinutes;
sleep 3;
[[1, 2] apply {[_x, "ReplaceFilter"] call _use}, [true, true], "two helpers change it at once"] EQUAL;
sleep 2;
["filter", 15, "the filter is new again"] call test_fnc_expectProtection;
[FILTER call _count in [[0, 0, 1], [0, 1, 0]], format ["they use one filter: %1", FILTER call _count]] EXPECT;
call test_fnc_clear;

call _unmask;
{[_x, APR] call _give} forEach [0, 1, 2];
[0, 7] call _setMinutes;
[1, "MaskPatient"] call _use;
sleep 2;
["filter", 7, "the patient's own mask goes first"] call test_fnc_expectProtection;
[APR call _count, [0, 1, 1], "the helper keeps theirs"] EQUAL;

// The patient masks up while the helper's is on its way.
call _unmask;
[1, "MaskPatient"] call _use;
sleep 0.1;
[1, 1.5] call rehearsal_fnc_stall;
sleep 1.2;
{player linkItem "G_RegulatorMask_F"} call test_fnc_here;
sleep 2;
[APR call _count, [0, 1, 1], "a mask that comes too late is given back"] EQUAL;

call _unmask;
[[1, 2] apply {[_x, "MaskPatient"] call _use}, [true, true], "two helpers mask the patient at once"] EQUAL;
sleep 2;
["filter", 15, "the mask is a new one"] call test_fnc_expectProtection;
[APR call _count in [[0, 0, 1], [0, 1, 0]], format ["they use one mask: %1", APR call _count]] EXPECT;

// AI that appear later, and a player's next life.
private _helper = (APR call _count) find 1;
private _create = {createGroup (_this select 0) createUnit [_this select 1, ASLToAGL getPosASL _patient, [], 0, "CAN_COLLIDE"]};
private _friend = [west, "B_Soldier_F"] call _create;
private _enemy = [east, "O_Soldier_F"] call _create;
sleep 1;
[!([_helper, "MaskPatient", _enemy] call _use), "an enemy on their feet cannot be masked"] EXPECT;
[[_helper, "MaskPatient", _friend] call _use, "the server's AI can"] EXPECT;
sleep 2;
[[goggles _friend, APR call _count], [APR, [0, 0, 0]], "it wears the helper's mask"] EQUAL;

_patient setDamage 1;
call test_fnc_respawn;
[0, {player setPosASL _this; player linkItem APR}, getPosASL _friend] ON;
SETTLE;
[[[1, "CheckSupply"] call _use, [1, "CheckSupply", 0 call test_fnc_unit] call _use], [false, true], "a body has no actions, and the next life has"] EQUAL;
