#include "..\..\script_component.hpp"
/*
 * Sends a command to the server's own session. The server is never relayed, so it is answered at once.
 *
 * Arguments:
 * 0: Command <STRING>
 * 1: Body <ANY>
 *
 * Return Value:
 * The reply, or nil after a failure <ANY>
 *
 * Public: No
 */

params ["_command", "_body"];

private _box = [];
[FFATM_serverChannel, _command, _body, {(_this select 1) pushBack (_this select 0)}, _box, {
    // A programme is announced once, and may have been in the lost reply. Go on from the published one.
    if (_this select 0 == "failed") then {[FFATM_serverChannel, true] call FF_main_fnc_raiseEpoch};
}] call FF_main_fnc_request;
_box param [0]
