#include "..\..\script_component.hpp"
/*
 * One frame of a death: it animates the view, and steps the sequence when that is due.
 *
 * Public: No
 */

if (SOUL get "ready") exitWith {};
call FF_horror_fnc_clearDeathEffects;
call FF_horror_fnc_animateView;

private _due = NOTES get "nextStep";
// The clock starts again when a save is loaded.
if (_due > diag_tickTime + 2 * STEP_SECONDS) then {_due = diag_tickTime};
if (diag_tickTime < _due || {STATE get "channel" get "isBusy"}) exitWith {};
NOTES set ["nextStep", STEP_SECONDS + ([_due, diag_tickTime] select (diag_tickTime - _due > STEP_SECONDS))];
call FF_horror_fnc_stepSoul;
