#include "..\..\script_component.hpp"
/*
 * Says which machine asked for the running code. Only the engine's word counts, never a payload.
 *
 * Return Value:
 * Machine id: SERVER_ID for the server's own scripts, NOBODY where the engine names none <NUMBER>
 *
 * Public: No
 */

#pragma hemtt ignore_variables ["_ff_sender"]
// FF_main_fnc_receive and FF_main_fnc_callHere set this for all that they call.
if (!isNil "_ff_sender") exitWith {_ff_sender};
if (isRemoteExecuted) exitWith {[remoteExecutedOwner, NOBODY] select (remoteExecutedOwner == 0)};
[clientOwner, SERVER_ID] select isServer
