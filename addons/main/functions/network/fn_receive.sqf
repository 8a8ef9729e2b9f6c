#include "..\..\script_component.hpp"
/*
 * The only function that clients call on the server, so that a mission's CfgRemoteExec needs one line.
 *
 * Arguments:
 * 0: Arguments <ARRAY>
 * 1: Function name, given to FF_main_fnc_serve <STRING>
 * 2: A headless client's machine id <NUMBER>
 *
 * Public: No
 */

#define BYTES_A_CALL 8000
#pragma hemtt ignore_variables ["_ff_sender"]
if (!isServer || {!(_this isEqualTypeParams [[], ""])}) exitWith {};
params ["_arguments", "_function", ["_claimed", NOBODY]];

private _limits = STATE get "served" get _function;
if (isNil "_limits") exitWith {};
_limits params ["_rate", "_burst", "_largest", "_onRefused"];

// The engine names no sender for a headless client, so only that kind of machine may name itself.
private _sender = call FF_main_fnc_sender;
if (_sender <= SERVER_ID && {entities "HeadlessClient_F" findIf {owner _x isEqualTo _claimed} >= 0}) then {
    _sender = _claimed;
};
if (_sender == NOBODY) exitWith {};
private _ff_sender = _sender;

// Each sender has an allowance for each function, which refills at the function's rate.
private _size = count str _arguments;
private _allowances = (STATE get "allowances") getOrDefaultCall [_sender, {createHashMap}, true];
(_allowances getOrDefault [_function, [_burst, diag_tickTime]]) params ["_left", "_then"];
_left = ((_left + _rate * (diag_tickTime - _then max 0)) min _burst) - (1 max _size / BYTES_A_CALL);
if (_left >= 0 && _size <= _largest) exitWith {
    _allowances set [_function, [_left, diag_tickTime]];
    _arguments call (missionNamespace getVariable _function);
};

private _cause = if (_size > _largest) then {
    format ["the server takes at most %1 bytes in one message", _largest]
} else {
    format ["the server takes at most %1 calls a second from one client", _rate]
};
[WARN_OVER_LIMIT, _function, format ["machine %1 is over a limit: %2", _sender, _cause]] call FF_main_fnc_warn;
[_arguments, _cause] call _onRefused;
