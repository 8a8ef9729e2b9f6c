#include "..\..\script_component.hpp"
/*
 * Pauses automatic hordes, or resumes them: for the audience of the player that the tool was placed on,
 * or else for everyone.
 *
 * Arguments:
 * 0: Position ASL <ARRAY>
 * 1: The object there, or objNull <OBJECT>
 *
 * Public: No
 */

params ["", "_object"];

private _audiences = call FF_zeus_fnc_listAudiences;
if (_audiences isEqualTo []) exitWith {["STR_FF_Zeus_noAudience"] call FF_zeus_fnc_notify};

private _units = [_object] + crew _object;
private _chosen = _audiences select {(_x get "players") arrayIntersect _units isNotEqualTo []};
private _whom = (_chosen apply {_x get "name"}) param [0, localize "STR_FF_Zeus_everyone"];
private _target = (_chosen select [0, 1]) apply {_x get "players"};

// It resumes only once all that it is for are paused.
private _isPaused = ([_chosen, _audiences] select (_chosen isEqualTo [])) findIf {!(_x get "isPaused")} < 0;
[["STR_FF_Zeus_pacingPaused", "STR_FF_Zeus_pacingResumed"] select _isPaused, _whom] call FF_zeus_fnc_notify;
([["pausePacing", "resumePacing"] select _isPaused] + _target) call FFATM_fnc_zeusRequest;
