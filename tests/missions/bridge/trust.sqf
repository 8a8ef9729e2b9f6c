#include "helpers.inc.sqf"
test_senders = [];
test_fnc_note = {test_senders pushBack call FF_main_fnc_sender};
test_fnc_secret = {test_senders pushBack "secret"};
["test_fnc_note", 1, 5, 100] call FF_main_fnc_serve;
private _headless = [] call rehearsal_fnc_joinHeadless;
private _id = [0, {clientOwner}] call rehearsal_fnc_on;
private _heard = {
    test_senders = [];
    _this call rehearsal_fnc_on;
    sleep 1;
    test_senders
};

[[_headless, {[[], "test_fnc_note"] call FF_main_fnc_toServer}] call _heard, [owner _headless], "a headless client is known"] call test_fnc_expectEqual;
[[0, {[[], "test_fnc_note", _this] remoteExecCall ["FF_main_fnc_receive", 2]}, owner _headless] call _heard, [_id], "a player cannot pass for one"] call test_fnc_expectEqual;
[[0, {private _long = []; _long resize [100, 0]; [_long, "test_fnc_note"] call FF_main_fnc_toServer}] call _heard, [], "a call over the size cap"] call test_fnc_expectEqual;
[count ([0, {isNil {for "_i" from 1 to 1000 do {[[], "test_fnc_note"] call FF_main_fnc_toServer}}}] call _heard), 5, "a flood"] call test_fnc_expectEqual;
[count ([1, {[[], "test_fnc_note"] call FF_main_fnc_toServer}] call _heard), 1, "which costs another player nothing"] call test_fnc_expectEqual;

[[0, {
    {missionNamespace setVariable [_x, ["test_fnc_secret"], [2, _this]]} forEach (["FF_main_served", "FF_main", "FF_states"] + (allVariables missionNamespace select {_x find "ff_main_saved" == 0}));
    missionNamespace setVariable ["FF_main_serverHasLibrary", false, true];
    [[], "test_fnc_secret"] call FF_main_fnc_toServer;
}, [1, {clientOwner}] call rehearsal_fnc_on] call _heard, [], "a broadcast opens no other function"] call test_fnc_expectEqual;
[] call rehearsal_fnc_saveLoad;
[[1, {call FF_main_fnc_libraryState}] call rehearsal_fnc_on, "relayed", "nor takes the library away, also after a save"] call test_fnc_expectEqual;
[[["add", 1]] call test_fnc_ask, [1], "and requests are answered"] call test_fnc_expectEqual;
