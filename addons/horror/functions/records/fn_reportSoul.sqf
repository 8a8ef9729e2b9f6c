#include "..\..\script_component.hpp"
/*
 * Tells the server of the local soul, if anything has changed or the server has not taken it in.
 *
 * Public: No
 */

#define RETRY_SECONDS 2

private _report = [NOTES get "id", NOTES get "earlyId", SOUL get "phase", SOUL get "shielded" isEqualTo true];
_report pushBack (NOTES get "status" getOrDefault ["isWiped", false]);
private _isKnown = NOTES get "id" in ("souls" call FF_main_fnc_getShared);
if (_report isEqualTo (NOTES get "report") && {_isKnown || {diag_tickTime < NOTES get "retryAt"}}) exitWith {};
NOTES insert [["report", _report], ["retryAt", diag_tickTime + RETRY_SECONDS]];
[_report + [NOTES get "cause", NOTES get "group"], "FF_horror_fnc_recordSoul"] call FF_main_fnc_toServer;
if (!_isKnown && IS_RUNNING) then {call FF_horror_fnc_sendGear};
