#include "helpers.inc.sqf"
private _held = {
    [_this, {
        private _pairs = ("test" call FF_main_fnc_getShared) toArray false;
        _pairs sort true;
        _pairs
    }] call rehearsal_fnc_on
};
private _messages = {[_this, {test_messages}] call rehearsal_fnc_on};
sleep 1;
private _ids = [0, 1] apply {[_x, {clientOwner}] call rehearsal_fnc_on};

isNil {
    ["test", "a", 1] call FF_main_fnc_share;
    ["test", "a", 2] call FF_main_fnc_share;
    ["test", "gone", 3] call FF_main_fnc_share;
    ["test", "gone"] call FF_main_fnc_share;
    ["test", "b", [4]] call FF_main_fnc_share;
};
sleep 1;
[[1 call _held, 1 call _messages], [[["a", 2], ["b", [4]]], 1], "the changes of one frame come as one"] call test_fnc_expectEqual;

["test", "a", 2] call FF_main_fnc_share;
["test", "own", 5, [_ids select 0]] call FF_main_fnc_share;
sleep 1;
[0 call _held, [["a", 2], ["b", [4]], ["own", 5]], "a value for one machine"] call test_fnc_expectEqual;
[1 call _messages, 1, "and nothing for the other"] call test_fnc_expectEqual;

["test", "own", 5, [_ids select 1]] call FF_main_fnc_share;
sleep 1;
[count (1 call _held), 3, "a new recipient gets it"] call test_fnc_expectEqual;
if (isDedicated) then {[count (0 call _held), 2, "and the old one loses it"] call test_fnc_expectEqual};

["test", "a"] call FF_main_fnc_share;
private _late = [[] call rehearsal_fnc_join, [] call rehearsal_fnc_joinHeadless];
sleep 2;
{[_x call _held, [["b", [4]]], "a late machine gets what is for everyone"] call test_fnc_expectEqual} forEach _late;

[1, {["test", [["b", "forged"]]] remoteExecCall ["FF_main_fnc_receiveEntries", 0]}] call rehearsal_fnc_on;
sleep 1;
[["test" call FF_main_fnc_getShared get "b", _late select 0 call _held], [[4], [["b", [4]]]], "only the server writes"] call test_fnc_expectEqual;

// A snapshot may catch a value that is taken back before the next broadcast.
isNil {
    ["test", "b", "passing"] call FF_main_fnc_share;
    ["test", "own", 5, _ids] call FF_main_fnc_share;
    {
        private _ff_sender = _x;
        call FF_main_fnc_sendSnapshot;
    } forEach (_ids - [2]);
    ["test", "b", [4]] call FF_main_fnc_share;
    ["test", "own", 5, [_ids select 1]] call FF_main_fnc_share;
};
sleep 1;
[1 call _held, [["b", [4]], ["own", 5]], "a snapshot leaves no passing value behind"] call test_fnc_expectEqual;
if (isDedicated) then {[0 call _held, [["b", [4]]], "nor one that is for another machine"] call test_fnc_expectEqual};
