#include "..\..\script_component.hpp"
/*
 * Calls one of the mod's functions on the server. On the server it runs at once, with the server's own
 * rights, whoever asked for the calling code. From a client it must be one that the server serves.
 *
 * Arguments:
 * 0: Arguments <ARRAY>
 * 1: Function name <STRING>
 *
 * Example:
 * [[getPosASL alarm], "FFATM_fnc_spawnHorde"] call FF_main_fnc_toServer
 *
 * Public: Yes
 */

params [["_arguments", []], ["_function", "", [""]]];

if (isServer) exitWith {[_arguments, _function] call FF_main_fnc_callHere};
// The engine does not tell the server which headless client a call came from.
private _message = if (hasInterface) then {[_arguments, _function]} else {[_arguments, _function, clientOwner]};
_message remoteExecCall ["FF_main_fnc_receive", SERVER_ID];
nil
