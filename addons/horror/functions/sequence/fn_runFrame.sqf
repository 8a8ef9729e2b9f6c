#include "..\..\script_component.hpp"
/*
 * One frame of a death: it animates the scene, and steps the sequence when that is due.
 *
 * Arguments:
 * 0: State <HASHMAP>
 *
 * Public: No
 */

params ["_state"];

if (_state get "ready") exitWith {};
[_state] call FF_horror_fnc_animateScene;

private _due = FF_horror_run get "nextStep";
// The clock starts again when a save is loaded.
if (_due > diag_tickTime + 2 * STEP_SECONDS) then {_due = diag_tickTime};
if (diag_tickTime < _due || {FF_horror_channel get "isBusy"}) exitWith {};
FF_horror_run set ["nextStep", STEP_SECONDS + ([_due, diag_tickTime] select (diag_tickTime - _due > STEP_SECONDS))];
[_state] call FF_horror_fnc_stepSoul;
