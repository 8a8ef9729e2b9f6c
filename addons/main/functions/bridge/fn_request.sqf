#include "..\..\script_component.hpp"
/*
 * Sends a command to the extension, with the current settings if its session lacks them. One of the two
 * callbacks runs, unscheduled, unless the epoch is raised first: at once where the library is local, and
 * otherwise after a round trip. While `_channel get "isBusy"`, requests wait their turn, so a periodic
 * caller should skip its beat.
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

params [
    "_channel", "_command", "_body", ["_onReply", {}], ["_arguments", []], ["_onFailure", {}], ["_outlivesEpoch", false]
];

// A scheduled caller must not be paused halfway.
isNil {
    private _epoch = [_channel get "epoch", ANY_EPOCH] select _outlivesEpoch;
    [_channel, [_epoch, _command, toJSON _body, _onReply, _arguments, _onFailure]] call FF_main_fnc_send;
};
