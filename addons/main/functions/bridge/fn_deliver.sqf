#include "..\..\script_component.hpp"
/*
 * Gives the extension's answer to the request's callback.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: Request <ARRAY>
 * 2: The revision of the settings that the session had before <NUMBER>
 * 3: What callExtension returned <ARRAY>
 *
 * Public: No
 */

params ["_channel", "_request", "_revision", "_result"];
_request params ["_epoch", "_command", "", "_onReply", "_arguments", "_onFailure"];
_result params [["_text", ""], ["_code", 0]];

private _isCurrent = _epoch in [_channel get "epoch", ANY_EPOCH];
if (_code == 0 && _text != "") exitWith {
    private _reply = fromJSON _text;
    if (count _reply > 1) then {_reply call FF_main_fnc_takeExtras};
    if (_isCurrent) then {[_reply get "ok", _arguments] call _onReply};
};

(switch (_code) do {
    case CODE_REFUSED: {
        private _fault = fromJSON _text;
        [_fault get "reason", _fault get "error"]
    };
    case CODE_TIMEOUT: {["timeout", format ["%1: the server did not answer within %2 s", _command, REQUEST_TIMEOUT]]};
    case CODE_NO_LIBRARY: {["noLibrary", "no library is loaded"]};
    case CODE_OVER_LIMIT: {["limit", format ["%1: %2", _command, _text]]};
    default {["failed", format ["%1: the library gave no answer (code %2)", _command, _code]]};
}) params ["_reason", "_error"];

// Whatever went along with the request may not have arrived.
private _isLost = _reason in ["unknownSession", "panic"];
_channel set ["revision", [_revision min (_channel get "revision"), NOT_OPEN] select _isLost];
if (!_isCurrent) exitWith {};
if (_reason == "unknownSession" && _revision != NOT_OPEN) exitWith {[_channel, _request] call FF_main_fnc_send};

if (_reason != "noLibrary") then {
    [[WARN_LIBRARY, WARN_OVER_LIMIT] select (_reason == "limit"), "", _error] call FF_main_fnc_warn;
};
[_reason, _arguments, _error] call _onFailure;
