// Players 0 and 1 are one squad. Player 2 is in another, 600 m away.
#include "soul.inc.sqf"

[2, {[player] joinSilent createGroup west; player setPosATL [1002, 1600, 0]}] call rehearsal_fnc_on;
private _fnc_scope = {
    private _set = {FF_horror_config = [["wipeScope", _this], ["wipeTimeout", 3]]};
    _this call _set;
    {[_x, _set, _this] call rehearsal_fnc_on} forEach [0, 1];
};
{
    _x params ["_scope", "_distance", "_isWipe"];
    _scope call _fnc_scope;
    [2, [1002, 1000 + _distance, 0]] call test_fnc_move;
    private _bodies = [0, 1] apply {_x call test_fnc_unit};
    call test_fnc_kill;
    [0, {player setDamage 1}] call rehearsal_fnc_on;
    sleep 1.5;
    private _time = ["no time limit", "Nobody can come to help, so you can wake in 00:0"] select _isWipe;
    [["applies a soul shield", format ["friend is %1 m away", _distance], _time], "the soul knows where it stands"] call test_fnc_expectText;
    [call test_fnc_heard, [], "no wipe before the timeout"] call test_fnc_expectEqual;
    sleep 4;
    private _text = format ["%1, with a friend at %2 m", _scope, _distance];
    ["shielded" call test_fnc_state, _isWipe, _text] call test_fnc_expectEqual;
    [call test_fnc_heard, [[], [["wiped", [_bodies]]]] select _isWipe, _text + ": the mission hears of it once"] call test_fnc_expectEqual;
    ["all", "recover"] call FF_horror_fnc_zeusSoulCommand;
    [2, _text] call test_fnc_expectBack;
} forEach [["side", 600, false], ["nearby", 600, true], ["nearby", 400, false], ["group", 400, true]];

// The server's own rule decides whether the mission hears of a wipe.
"side" call _fnc_scope;
private _body = call test_fnc_kill;
[1, {[[netId player, "", "wake", false, true, ""], "FF_horror_fnc_recordSoul"] call FF_main_fnc_toServer}] call rehearsal_fnc_on;
sleep 2;
[call test_fnc_heard, [], "a client cannot claim a wipe"] call test_fnc_expectEqual;
