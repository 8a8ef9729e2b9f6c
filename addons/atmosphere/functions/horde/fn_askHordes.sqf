#include "..\..\script_hordes.hpp"
/*
 * Sends a command to the hordes' session in the server's library.
 *
 * Arguments:
 * 0: Command <STRING>
 * 1: Body <ANY>
 *
 * Return Value:
 * The reply, or nil after a fault <ANY>
 *
 * Public: No
 */

params ["_command", "_body"];

private _channel = HORDES get "channel";
private _reply = [_channel, _command, _body] call FF_main_fnc_ask;
if (!isNil "_reply") exitWith {_reply};

// Whether the extension carried it out is not known, so the session starts again from the mirror.
[_channel, true] call FF_main_fnc_raiseEpoch;
nil
