#include "..\..\script_component.hpp"
/*
 * Makes the game match the extension's answer.
 *
 * Arguments:
 * 0: Answer <HASHMAP>
 * 1: When the request was sent <NUMBER>
 *
 * Public: No
 */

params ["_status", "_sentAt"];

private _state = SOUL;
NOTES insert [["isUnderWay", true], ["steppedAt", _sentAt], ["status", _status]];

private _task = _status getOrDefault ["task", createHashMap];
private _isNewTask = _task getOrDefault ["id", -1] != NOTES get "task";
if (_isNewTask) then {call FF_horror_fnc_stopTask};

// With no life left there is nothing to recover to.
if (_status get "phase" == "gone") then {_state deleteAt "recovery"};
private _isNewRecovery = "recovery" in _status && {!("recovery" in _state)};
if (_isNewRecovery) then {
    _state set ["recovery", _status get "recovery"];
    [format ["soul: recovery, since %1", _status get "recovery"]] call FF_main_fnc_log;
};
private _phase = _status get "phase";
if (_phase == "ready") exitWith {[_state, _status getOrDefault ["spawn", []]] call FF_horror_fnc_finishSoulRespawn};

{if (_x in _status) then {_state set [_x, _status get _x]}} forEach ["progress", "awake", "automatic", "destination"];
// A shield may have come while the request was on its way.
if (_status get "shielded") then {_state set ["shielded", true]};

if (_phase != _state get "phase" || _isNewRecovery) then {
    _state set ["phase", _phase];
    NOTES set ["phaseBeganAt", diag_tickTime];
    call FF_horror_fnc_showPhase;
    [] call FF_horror_fnc_announcePhase;
};
// An event handler of the mission may have ended the sequence.
if (_state get "ready") exitWith {};
call FF_horror_fnc_reportSoul;
[0] call FF_horror_fnc_watchFriend;
call FF_horror_fnc_showText;
if (_isNewTask && "id" in _task) then {[_task] call FF_horror_fnc_startTask};

// Last, so that an error above counts as silence.
NOTES set ["silence", 0];
