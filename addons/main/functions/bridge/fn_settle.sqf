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

#define FIRST_PAUSE 0.25
#define LONGEST_PAUSE 4
params ["_id", "_result"];
_result params ["", "_code"];

private _entry = (STATE get "inFlight") deleteAt _id;
if (isNil "_entry") exitWith {};
_entry params ["_channel", "_request", "_revision"];

private _sendQueued = {
    params ["_channel"];
    private _queue = _channel get "queue";
    while {_queue isNotEqualTo [] && {!(_channel get "isBusy")}} do {
        [_channel, _queue deleteAt 0] call FF_main_fnc_send;
    };
};

// A server that turns requests away for their number is left alone for longer each time.
if (_code == CODE_OVER_LIMIT) exitWith {
    private _failures = _channel get "failures";
    _channel set ["failures", _failures + 1];
    [{
        params ["_channel", "_sendQueued"];
        _channel set ["isBusy", false];
        [_channel] call _sendQueued;
    }, [_channel, _sendQueued], DOUBLING_DELAY(FIRST_PAUSE,_failures,LONGEST_PAUSE)] call CBA_fnc_waitAndExecute;
    [_channel, _request, _revision, _result] call FF_main_fnc_deliver;
};

_channel insert [["isBusy", false], ["failures", 0]];
[_channel, _request, _revision, _result] call FF_main_fnc_deliver;
[_channel] call _sendQueued;
