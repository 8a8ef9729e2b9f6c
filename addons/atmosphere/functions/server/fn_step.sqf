#include "..\..\script_component.hpp"
/*
 * Hands the time and the reports since the last step to the extension, and publishes what it decides.
 *
 * Arguments:
 * 0: An order to carry out as well <HASHMAP>
 * 1: The machine that gave it <NUMBER>
 *
 * Public: No
 */

params ["_order", "_sender"];

private _wasRunning = STATE get "isRunning";
if (call FFATM_fnc_isOff) exitWith {
    if (_wasRunning) then {[+FFATM_noState] call FFATM_fnc_publish};
    call FFATM_fnc_sendDiagnostics;
    if (!isNil "_order") then {[_sender, "the director is switched off"] call FFATM_fnc_refuse};
};

private _now = call FF_main_fnc_sharedTime;
if (!_wasRunning && {FFATM_readings isNotEqualTo createHashMap}) then {
    FFATM_readings = createHashMap;
    [FFATM_serverChannel, true] call FF_main_fnc_raiseEpoch;
};

FFATM_livingPlayers = call FFATM_fnc_livingPlayers;
private _step = FFATM_inbox;
call FFATM_fnc_emptyInbox;
_step set ["dt", [0, _now - FFATM_lastStep] select _wasRunning];
_step set ["living", FFATM_livingPlayers apply {owner _x max SERVER_ID}];
if (!isNil "_order") then {_step set ["order", _order]};

private _reply = ["director.step", _step] call FFATM_fnc_ask;
if (!isNil "_reply") then {FFATM_lastStep = _now};
if (!isNil "_reply" && {_reply get "needsLengths"}) then {
    call FFATM_fnc_buildCatalog;
    _step insert [["dt", 0], ["reports", []], ["unreadable", 0], ["overflowed", 0]];
    _reply = ["director.step", _step] call FFATM_fnc_ask;
};
if (isNil "_reply") exitWith {
    if (!isNil "_order") then {[_sender, "the server's library gave no answer"] call FFATM_fnc_refuse};
};

FFATM_readings = _reply get "readings";
if ("programme" in _reply) then {[[_reply get "programme", _now] call FFATM_fnc_stamp] call FFATM_fnc_publish};
if ("refusal" in _reply) then {[_sender, _reply get "refusal"] call FFATM_fnc_refuse};
call FFATM_fnc_sendDiagnostics;
