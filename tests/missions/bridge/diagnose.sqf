#include "helpers.inc.sqf"
private _diagnose = {
    [1, {
        test_lines = [];
        [{test_lines = _this select 0}] call FF_main_fnc_diagnose;
        waitUntil {test_lines isNotEqualTo []};
        test_lines
    }] call rehearsal_fnc_on
};
private _count = {
    params ["_lines", "_parts"];
    {private _line = _x; _parts findIf {!(_x in _line)} < 0} count _lines
};

[0, {FF_cbrn_config = [["tickIntreval", 1]]}] call rehearsal_fnc_on;
[["add", 1]] call test_fnc_ask;
private _lines = call _diagnose;
private _state = ["relayed", "local"] select ([1, {call FF_main_fnc_libraryState == "local"}] call rehearsal_fnc_on);
[[_lines, ["addons " + ("ff_horror" callExtension ["version", []] select 0)]] call _count, [2, 3] select isDedicated, "machines with their version"] call test_fnc_expectEqual;
[[_lines, ["<t>%1 Иван (machine", _state]] call _count, 1, "a player's line"] call test_fnc_expectEqual;
[[_lines, ["unknown key ""tickIntreval"""]] call _count, 1, "another player's warning"] call test_fnc_expectEqual;

private _late = [] call rehearsal_fnc_join;
[_late, 10] call rehearsal_fnc_stall;
[[call _diagnose, ["no answer"]] call _count, 1, "a silent machine"] call test_fnc_expectEqual;
