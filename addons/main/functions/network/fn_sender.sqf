#include "..\..\script_component.hpp"
/*
 * Says which machine asked for the running code. Only the engine's word counts, never a payload.
 *
 * Return Value:
 * Machine id: SERVER_ID for the server's own scripts, NOBODY where the engine names none <NUMBER>
 *
 * Public: No
 */

if (!isNil "_ff_isOwnMessage") exitWith {SERVER_ID};
if (isRemoteExecuted) exitWith {[remoteExecutedOwner, NOBODY] select (remoteExecutedOwner == 0)};
[clientOwner, SERVER_ID] select isServer
