#include "..\..\script_component.hpp"
/*
 * Calls a function on the server: directly where this is the server. From a client it must have been
 * given to FF_main_fnc_serve.
 *
 * Arguments:
 * 0: Arguments <ANY>
 * 1: Function name <STRING>
 *
 * Public: No
 */

if (isServer) exitWith {call FF_main_fnc_callHere};
([_this + [clientOwner], _this] select hasInterface) remoteExecCall ["FF_main_fnc_receive", SERVER_ID];
nil
