#include "..\..\script_component.hpp"
/*
 * Makes the game match the extension's answer.
 *
 * Arguments:
 * 0: Answer <HASHMAP>
 * 1: [state, when the request was sent] <ARRAY>
 *
 * Public: No
 */

params ["_scene", "_arguments"];
_arguments params ["_state", "_sentAt"];

FF_horror_run set ["isUnderWay", true];
FF_horror_run set ["steppedAt", _sentAt];

private _task = _scene getOrDefault ["task", createHashMap];
private _isNewTask = _task getOrDefault ["id", -1] != FF_horror_run get "task";
if (_isNewTask) then {call FF_horror_fnc_stopTask};

private _isNewRecovery = "recovery" in _scene && {!("recovery" in _state)};
if (_isNewRecovery) then {
    _state set ["recovery", _scene get "recovery"];
    [format ["soul: recovery, since %1", _scene get "recovery"]] call FF_main_fnc_log;
};
private _phase = _scene get "phase";
if (_phase == "ready") exitWith {
    [_state, _scene getOrDefault ["spawn", []]] call FF_horror_fnc_finishSoulRespawn;
};

_state set ["progress", _scene get "progress"];
_state set ["awake", _scene get "isAwake"];
_state set ["automatic", _scene get "isAutomatic"];
if ("destination" in _scene) then {_state set ["destination", _scene get "destination"]};
if (_scene get "isShielded") then {_state set ["shielded", true]};

if (_phase != _state get "phase" || _isNewRecovery) then {
    _state set ["phase", _phase];
    FF_horror_run set ["phaseBeganAt", diag_tickTime];
    [_state] call FF_horror_fnc_showPhase;
    [_state] call FF_horror_fnc_announcePhase;
};
// An event handler of the mission may have ended the sequence.
if (_state get "ready") exitWith {};
[_state] call FF_horror_fnc_reportSoul;
if (_phase == "wake") then {[_state] call FF_horror_fnc_wakeSoul};
if (_isNewTask && "id" in _task) then {[_state, _task] call FF_horror_fnc_startTask};

// Last, so that an error above counts as silence.
FF_horror_run set ["silence", 0];
