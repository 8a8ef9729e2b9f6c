#include "soul.inc.sqf"

{
    test_calls = [];
    FF_horror_config = [
        ["findDestinations", {params ["_state", "_orb"]; test_calls pushBackUnique ["find", _state get "phase", round (_orb select 0)]; [[1100, 1000, 10], objNull]}],
        ["onDestination", {params ["_state", "_position"]; sleep 1; test_calls pushBack ["destination", _state get "phase", _position]}],
        ["resolveSpawn", {params ["_state", "_position"]; test_calls pushBack ["resolve", _state get "phase", _position]; [1200, 1300]}],
        ["onRespawn", {params ["_unit", "_state"]; test_calls pushBack ["respawn", _state get "phase", getPosASL _unit]}]
    ];
} call test_fnc_dead;
[{(call FF_horror_fnc_getConfig) get "onRespawn" isEqualType {}} call test_fnc_dead, "getConfig has the mission's values"] call rehearsal_fnc_expect;
"arrival" call test_fnc_reach;
[7, "callbacks"] call test_fnc_expectBack;
[{test_calls} call test_fnc_dead, [
    ["find", "seek", 1002], ["destination", "arrival", [1100, 1000, 10]], ["resolve", "arrival", [1100, 1000, 10]], ["respawn", "done", [1200, 1300, 10]]
], "each is called in turn"] call test_fnc_expectEqual;

[[1250, 1300, 10]] call FF_horror_fnc_addAltar;
private _keys = ["findDestinations", "onDestination", "resolveSpawn", "onRespawn"];
{
    _x params ["_code", "_warning", "_warnings", "_seconds"];
    ((_keys apply {[_x, _code]}) + [["callbackTimeout", 0.5]]) call test_fnc_configure;
    "arrival" call test_fnc_reach;
    [[_seconds, _warning] call test_fnc_expectBack, [1250, 1300], 0.1, _warning + ": the built-in rules serve"] call test_fnc_expectAt;
    [count ([1, _warning] call test_fnc_warnings), _warnings, _warning] call test_fnc_expectEqual;
    [1, [1200, 1300, 0]] call test_fnc_move;
} forEach [
    [{waitUntil {false}}, "took over 0.5 s", 4, 7],
    [{terminate _thisScript; sleep 1}, "failed", 4, 6],
    [{"north"}, "must return", 2, 6]
];

[["onDestination", {waitUntil {false}}]] call test_fnc_configure;
"arrival" call test_fnc_reach;
[["done", 15] call test_fnc_expectPhase, 13, 1, "2 s of flight and 10 s for the callback"] call test_fnc_expectNear;
[1, "the default timeout"] call test_fnc_expectBack;

private _body = "arrival" call test_fnc_reach;
sleep 4;
[_body] call FF_horror_fnc_zeusSoulEmergency;
[1, "Zeus ends a stuck callback"] call test_fnc_expectBack;
