#include "helpers.inc.sqf"
private _answers = {[0, {test_answers}] call rehearsal_fnc_on};

[0, {
    ["add", 1] call test_fnc_send;
    ["add", 10] call test_fnc_send;
    [test_channel] call FF_main_fnc_raiseEpoch;
    ["add", 100] call test_fnc_send;
}] call rehearsal_fnc_on;
sleep 1;
[call _answers, [101], "an older epoch is dropped"] call test_fnc_expectEqual;

[0, {[[localNamespace getVariable "FF_main" get "lastRequest", "add", "{""body"":1000}"], "FF_main_fnc_relay"] call FF_main_fnc_toServer}] call rehearsal_fnc_on;
[[["add", 1]] call test_fnc_ask, [102], "a repeated request runs once"] call test_fnc_expectEqual;
[[["serverAdd", 1], ["reset", 1]] call test_fnc_ask, ["refused", "refused"], "the server's commands"] call test_fnc_expectEqual;

"FF_main_fnc_relay" call test_fnc_loseCalls;
private _start = time;
[[["add", 1]] call test_fnc_ask, ["timeout"], "no answer"] call test_fnc_expectEqual;
[time - _start, 5, 0.3, "the timeout"] call test_fnc_expectNear;
"" call test_fnc_loseCalls;
[[["add", 1]] call test_fnc_ask, [103], "the next request works"] call test_fnc_expectEqual;

[0, {
    test_answers = [];
    private _note = {test_answers pushBack (_this select 0)};
    // In one frame, or the stock would refill meanwhile.
    isNil {
        for "_i" from 1 to 150 do {
            [["cbrn"] call FF_main_fnc_createChannel, "echo", "fine", _note, [], _note] call FF_main_fnc_request;
        };
    };
}] call rehearsal_fnc_on;
sleep 1;
[{_x == "limit"} count call _answers, 50, 2, "a flood is cut off"] call test_fnc_expectNear;
[[["echo", 1]] call test_fnc_ask, [1], "and forgiven"] call test_fnc_expectEqual;

private _id = [0, {clientOwner}] call rehearsal_fnc_on;
[0] call rehearsal_fnc_leave;
sleep 1;
private _reply = fromJSON ("ff_horror" callExtension ["add", [format ["{""client"":%1,""body"":1}", _id]]] select 0);
[_reply get "reason", "unknownSession", "the session of a player who left"] call test_fnc_expectEqual;
