#include "..\..\script_component.hpp"
/*
 * Hands a request to the local library or to the server, with whatever its session lacks.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: Request <ARRAY>
 *
 * Public: No
 */

params ["_channel", "_request"];

private _revision = _channel get "revision";
if (_channel get "isBusy") exitWith {
    private _queue = _channel get "queue";
    if (count _queue < LONGEST_QUEUE) exitWith {_queue pushBack _request};
    [_channel, _request, _revision, ["too many requests are waiting", CODE_OVER_LIMIT]] call FF_main_fnc_deliver;
};

private _head = "{";
if (_revision != (_channel get "section" get "revision")) then {
    _head = [_channel, _revision] call FF_main_fnc_catchUp;
};
private _text = [_head, """body"":", _request select 1, "}"] joinString "";

if (FF_main_hasLibrary) exitWith {
    [_channel, _request, _revision, LIBRARY callExtension [_request select 0, [_text]]] call FF_main_fnc_deliver;
};
if !(call FF_main_fnc_serverHasLibrary) exitWith {
    [_channel, _request, _revision, ["", CODE_NO_LIBRARY]] call FF_main_fnc_deliver;
};

_channel set ["isBusy", true];
FF_main_lastRequest = FF_main_lastRequest + 1;
FF_main_inFlight set [FF_main_lastRequest, [_channel, _request, _revision]];
[[FF_main_lastRequest, _request select 0, _text], "FF_main_fnc_relay"] call FF_main_fnc_toServer;
[FF_main_fnc_settle, [FF_main_lastRequest, ["", CODE_TIMEOUT]], REQUEST_TIMEOUT] call CBA_fnc_waitAndExecute;
