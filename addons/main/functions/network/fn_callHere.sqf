#include "..\..\script_component.hpp"
/*
 * Calls a function, unscheduled, as the server's own message to itself. The call may sit inside the
 * handling of a client's message, whose sender must not count for it.
 *
 * Arguments:
 * 0: Arguments <ANY>
 * 1: Function name <STRING>
 *
 * Public: No
 */

#pragma hemtt ignore_variables ["_ff_sender"]
params ["_arguments", "_function"];

private _ff_sender = SERVER_ID;
isNil {_arguments call (missionNamespace getVariable _function)};
nil
