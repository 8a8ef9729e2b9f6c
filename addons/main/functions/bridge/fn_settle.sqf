#include "..\..\script_component.hpp"
/*
 * Ends a relayed request, with the server's answer or a timeout, whichever comes first.
 *
 * Arguments:
 * 0: Request id <NUMBER>
 * 1: [text, code] <ARRAY>
 *
 * Public: No
 */

params ["_id", "_result"];

if !(_id in FF_main_inFlight) exitWith {};
(FF_main_inFlight deleteAt _id) params ["_channel", "_request", "_revision"];

_channel set ["isBusy", false];
[_channel, _request, _revision, _result] call FF_main_fnc_deliver;

private _queue = _channel get "queue";
while {_queue isNotEqualTo [] && {!(_channel get "isBusy")}} do {
    [_channel, _queue deleteAt 0] call FF_main_fnc_send;
};
