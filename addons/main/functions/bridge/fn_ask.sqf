#include "..\..\script_component.hpp"
/*
 * Like FF_main_fnc_request, where this machine's own library answers at once, as the server's does.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: Command <STRING>
 * 2: Body <ANY>
 *
 * Return Value:
 * The reply; nil with no library, or after a fault, which is warned of <ANY>
 *
 * Public: No
 */

params ["_channel", "_command", "_body"];

if (!HAS_LIBRARY) exitWith {};
private _answer = [];
[_channel, _command, _body, {
    params ["_reply", "_answer"];
    if (!isNil "_reply") then {_answer pushBack _reply};
}, _answer] call FF_main_fnc_request;
_answer param [0]
