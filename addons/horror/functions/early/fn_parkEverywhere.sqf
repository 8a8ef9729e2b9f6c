#include "..\..\script_component.hpp"
/*
 * Keeps a unit that came early out of everyone's world for as long as its death is on record, and then
 * lets it in. Server only.
 *
 * Arguments:
 * 0: The record of the death <HASHMAP>
 * 1: Keep it out <BOOL>
 *
 * Public: No
 */

#define REPEAT_SECONDS 1
params ["_death", "_isParked"];

// The repeat ends with the record.
if (_isParked && {!(STATE get "deaths" getOrDefault [_death get "machine", []] isEqualRef _death)}) exitWith {};
[objectFromNetId (_death get "earlyId"), _death get "wanted", _isParked, [
    ["hidden", true, {isObjectHidden _this}, {param [0] hideObjectGlobal param [1]}],
    ["simulated", false, {simulationEnabled _this}, {param [0] enableSimulationGlobal param [1]}]
]] call FF_horror_fnc_borrow;

if (!_isParked) exitWith {};
// A mission may show every unit that has respawned.
[FF_horror_fnc_parkEverywhere, _this, REPEAT_SECONDS] call CBA_fnc_waitAndExecute;
