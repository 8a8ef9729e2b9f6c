#include "..\..\script_component.hpp"
/*
 * Runs a client's request in the server's library, in that client's own session.
 *
 * Arguments:
 * 0: Request id <NUMBER>
 * 1: Command <STRING>
 * 2: JSON <STRING>
 *
 * Public: No
 */

if !(_this isEqualTypeParams [0, "", ""]) exitWith {};
params ["_id", "_command", "_text"];

// Ids only grow, so a lower one is a repeat.
private _sender = call FF_main_fnc_sender;
private _lastIds = STATE get "lastRelayed";
if (_sender <= SERVER_ID || {_id <= _lastIds getOrDefault [_sender, 0]}) exitWith {};
_lastIds set [_sender, _id];

private _result = ["", CODE_NO_LIBRARY];
if (HAS_LIBRARY) then {
    private _signed = ["{""client"":", _sender toFixed 0, ",", _text select [1]] joinString "";
    _result = LIBRARY callExtension [_command, [_signed]];
};
[[_id, _result], "FF_main_fnc_relayReply", _sender] call FF_main_fnc_toMachine;
