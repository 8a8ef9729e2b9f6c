#include "..\..\script_component.hpp"
/*
 * Calls a function on one machine, from the server: directly where that is the server itself.
 *
 * Arguments:
 * 0: Arguments <ANY>
 * 1: Function name <STRING>
 * 2: Machine id <NUMBER>
 *
 * Public: No
 */

params ["_arguments", "_function", "_id"];

// In single player every owner is 0, which remoteExecCall would take for everyone.
if (_id == SERVER_ID || !isMultiplayer) exitWith {call FF_main_fnc_callHere};
if (_id > SERVER_ID) then {_arguments remoteExecCall [_function, _id]};
nil
