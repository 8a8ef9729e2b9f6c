#include "..\..\script_component.hpp"
/*
 * Pauses a late joiner's scheduled script until the store has come, since init scripts start before that.
 * Public getters call it first. It does nothing in unscheduled code.
 *
 * Public: No
 */

#define LONGEST_WAIT 10
if (!canSuspend || {!didJIP}) exitWith {};

private _until = STATE getOrDefault ["storeExpectedBy", diag_tickTime + LONGEST_WAIT, true];
private _isOver = {"isSnapshotWhole" in ("server" call FF_main_fnc_getShared) || {diag_tickTime > _until}};
if (!call _isOver) then {waitUntil _isOver};
