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

private _sender = call FF_main_fnc_sender;
if (_sender <= SERVER_ID) exitWith {};
(FF_main_relayed getOrDefault [_sender, [0, diag_tickTime, RELAY_REQUESTS, RELAY_BYTES]]) params ["_lastId", "_then", "_requests", "_bytes"];
// Ids only grow, so this is a repeat.
if (_id <= _lastId) exitWith {};

private _elapsed = (diag_tickTime - _then) max 0;
_requests = ((_requests + _elapsed * RELAY_REQUESTS_REFILL) min RELAY_REQUESTS) - 1;
_bytes = ((_bytes + _elapsed * RELAY_BYTES_REFILL) min RELAY_BYTES) - count _text;
FF_main_relayed set [_sender, [_id, diag_tickTime, _requests max 0, _bytes max 0]];

private _result = switch (true) do {
    case (!FF_main_hasLibrary): {["", CODE_NO_LIBRARY]};
    case (_requests < 0): {[format ["the relay takes at most %1 requests a second", RELAY_REQUESTS_REFILL], CODE_OVER_LIMIT]};
    case (_bytes < 0): {[format ["the relay takes at most %1 bytes a second", RELAY_BYTES_REFILL], CODE_OVER_LIMIT]};
    default {
        LIBRARY callExtension [_command, [["{""client"":", _sender toFixed 0, ",", _text select [1]] joinString ""]]
    };
};
[[_id, _result], "FF_main_fnc_relayReply", _sender] call FF_main_fnc_toMachine;
