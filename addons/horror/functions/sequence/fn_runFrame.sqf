#include "..\..\script_component.hpp"
/*
 * One frame of a death: it animates the view, and steps the sequence when that is due.
 *
 * Public: No
 */

#define GONE_STEP_SECONDS 1
call FF_horror_fnc_keepUnheard;
if (SOUL get "ready") exitWith {};
call FF_horror_fnc_clearDeathEffects;
call FF_horror_fnc_animateView;

// A soul with no life left may wait for hours, and has no bar to fill.
private _interval = [STEP_SECONDS, GONE_STEP_SECONDS] select (SOUL get "phase" == "gone");
private _due = NOTES get "nextStep";
// The clock starts again when a save is loaded.
if (_due > diag_tickTime + 2 * _interval) then {_due = diag_tickTime};
if (diag_tickTime < _due || {STATE get "channel" get "isBusy"}) exitWith {};
NOTES set ["nextStep", _interval + ([_due, diag_tickTime] select (diag_tickTime - _due > _interval))];
call FF_horror_fnc_stepSoul;
