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
_request params ["", "_command", "_body"];

private _revision = _channel get "revision";
if (_channel get "isBusy") exitWith {
    private _queue = _channel get "queue";
    if (count _queue < LONGEST_QUEUE) exitWith {_queue pushBack _request};
    [_channel, _request, _revision, ["too many requests are waiting", CODE_OVER_LIMIT]] call FF_main_fnc_deliver;
};

// Open the session, and bring its settings up to date, where it needs that.
private _opening = "";
private _settings = "";
private _section = (_channel get "section") call FF_main_fnc_getSection;
if (_revision != _section get "revision") then {
    if (_revision == NOT_OPEN) then {
        call FF_main_fnc_explainLibrary;
        // toJSON may keep only six digits.
        private _seed = floor random 999999;
        private _start = ["seed", "mirror"] createHashMapFromArray [_seed, [] call (_channel get "mirror")];
        _opening = """open"":" + toJSON _start + ",";
    };
    _settings = """settings"":" + (_section get "json") + ",";
    _channel set ["revision", _section get "revision"];
};
private _text = ["{", _opening, _settings, """body"":", _body, "}"] joinString "";

if (HAS_LIBRARY) exitWith {
    [_channel, _request, _revision, LIBRARY callExtension [_command, [_text]]] call FF_main_fnc_deliver;
};
if !(call FF_main_fnc_serverHasLibrary) exitWith {
    [_channel, _request, _revision, ["", CODE_NO_LIBRARY]] call FF_main_fnc_deliver;
};

// Relay it, and give up on the answer after a while.
private _id = (STATE get "lastRequest") + 1;
STATE set ["lastRequest", _id];
(STATE get "inFlight") set [_id, [_channel, _request, _revision]];
_channel set ["isBusy", true];
[[_id, _command, _text], "FF_main_fnc_relay"] call FF_main_fnc_toServer;
[FF_main_fnc_settle, [_id, ["", CODE_TIMEOUT]], REQUEST_TIMEOUT] call CBA_fnc_waitAndExecute;
