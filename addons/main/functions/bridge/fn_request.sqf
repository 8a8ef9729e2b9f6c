#include "..\..\script_component.hpp"
/*
 * Sends a command to the extension. One of the two callbacks runs, unscheduled, unless the epoch is
 * raised first: at once where the library is local, and otherwise after a round trip. While
 * `_channel get "isBusy"`, requests wait their turn, so a periodic caller should skip its beat.
 *
 * Settings go along as FF_main_fnc_getSettings last read them.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: Command <STRING>
 * 2: Body, which toJSON must be able to write <ANY>
 * 3: Gets [reply, arguments] <CODE>
 * 4: Arguments for the callbacks <ANY>
 * 5: Gets [reason, arguments, error]: "timeout", "noLibrary", "limit", "malformed", "refused", "panic",
 *    "unknownSession" or "failed" <CODE>
 * 6: Is answered even after the epoch was raised <BOOL>
 *
 * Public: No
 */

params ["_channel", "_command", "_body", ["_onReply", {}], ["_arguments", []], ["_onFailure", {}], ["_outlivesEpoch", false]];

#define REQUEST [_command, toJSON _body, _onReply, _arguments, _onFailure, [_channel get "epoch", ANY_EPOCH] select _outlivesEpoch]

if ([canSuspend, FF_main_hasLibrary, _channel get "revision"] isNotEqualTo [false, true, _channel get "section" get "revision"]) exitWith {
    // A scheduled caller must not be paused halfway.
    isNil {[_channel, REQUEST] call FF_main_fnc_send};
};

// Nearly every call: the session is here and up to date, and the reply has neither fault nor warning.
(LIBRARY callExtension [_command, ["{""body"":" + toJSON _body + "}"]]) params ["_text", "_code"];
if (_text find "{""ok"":" == 0) exitWith {[fromJSON _text get "ok", _arguments] call _onReply};
[_channel, REQUEST, _channel get "revision", [_text, _code]] call FF_main_fnc_deliver;
