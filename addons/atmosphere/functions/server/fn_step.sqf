#include "..\..\script_component.hpp"
/*
 * Hands the time, the players and their reports to the extension, and publishes what it decides.
 *
 * Arguments:
 * 0: An order to carry out as well (optional) <HASHMAP>
 * 1: The machine that gave it <NUMBER>
 *
 * Public: No
 */

params ["_order", ["_sender", NOBODY]];

private _state = STATE;
if (call FFATM_fnc_isOff) exitWith {
    if (_state get "isRunning") then {call FFATM_fnc_shutDown};
    call FFATM_fnc_sendDiagnostics;
    [_sender, "the director is switched off"] call FFATM_fnc_refuse;
};

private _now = call FF_main_fnc_sharedTime;
private _step = [_now, !isNil "_order"] call FFATM_fnc_observePlayers;
if (!isNil "_order") then {_step set ["order", _order]};
private _news = call FFATM_fnc_takeInbox;
_news set ["dt", [0, _now - (_state get "lastStep")] select (_state get "isRunning")];
_news merge _step;

// No music is chosen until the tracks' lengths are known, so the step is then repeated without the news.
private _channel = _state get "channel";
private _reply = [_channel, "director.step", _news] call FF_main_fnc_ask;
if (!isNil "_reply" && {_reply get "needsLengths"}) then {
    call FFATM_fnc_buildCatalog;
    _reply = [_channel, "director.step", _step] call FF_main_fnc_ask;
};

// Whether the extension took the step is not known, so go back to the last one that it answered.
if (isNil "_reply" || {_reply get "needsLengths"}) exitWith {
    [_channel, true] call FF_main_fnc_raiseEpoch;
    _state set ["placed", [NEVER, []]];
    [_sender, "the server's library gave no answer"] call FFATM_fnc_refuse;
};

if (_reply get "isPacing" isNotEqualTo (_state get "lastReply" getOrDefault ["isPacing", ""])) then {
    ["director", "isPacing", _reply get "isPacing"] call FF_main_fnc_share;
};
_state insert [["isRunning", true], ["lastStep", _now], ["lastReply", _reply]];
if (_reply get "revision" != _state get "revision") then {call FFATM_fnc_publish};
{[_x, _sender] call FFATM_fnc_sendPacedHorde} forEach (_reply get "hordes");
if ("refusal" in _reply) then {[_sender, _reply get "refusal"] call FFATM_fnc_refuse};
call FFATM_fnc_sendDiagnostics;
