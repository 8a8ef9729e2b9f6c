#include "zeus.inc.sqf"
#define KEY_T 20

private _fnc_handlers = {private _counts = [1, "handlers"] LOOK; ["Draw", "Draw3D", "EachFrame", "perFrame"] apply {_counts get _x}};
private _fnc_open = {[1, _this] call rehearsal_fnc_zeus; SETTLE};

false call _fnc_open;
private _closed = call _fnc_handlers;
private _player = [2, "handlers"] LOOK;
[_closed, [0, 0, _player get "EachFrame", _player get "perFrame"], "a curator outside Zeus runs no more than a player"] EQUAL;

[1, {
    test_asked = 0;
    ["test", {test_asked = test_asked + 1; "line"}] call FF_horror_fnc_registerZeusFooterStatus;
    // As if the player had bound the key.
    private _keybind = ["FF Horror", "FF_zeus_status"] call CBA_fnc_getKeybind;
    [KEY_T, [false, false, false], _keybind select 3] call CBA_fnc_addKeyHandler;
}] ON;
[2, {
    test_surveyed = 0;
    ["status", {test_surveyed = test_surveyed + 1; createHashMap}, true] call FF_main_fnc_addQuestion;
}] ON;
private _fnc_work = {[[1, {test_asked}] ON, [2, {test_surveyed}] ON]};

[1, KEY_T] call rehearsal_fnc_press;
true call _fnc_open;
[[2, {test_surveyed}] ON, 0, "nobody is asked while the table is hidden"] EQUAL;
[1, KEY_T] call rehearsal_fnc_press;
SETTLE;
[count (1 call test_fnc_table), 4, "the key shows the table"] EQUAL;

{_x call _fnc_open} forEach [false, true, false];
private _work = call _fnc_work;
[_work findIf {_x == 0}, -1, "an open Zeus does its work"] EQUAL;
sleep 6;
[call _fnc_work, _work, "a closed one does none"] EQUAL;
[call _fnc_handlers, _closed, "and leaves no handler"] EQUAL;
[[isNil "FFATM_state", "cbrn" call FF_main_fnc_getSection get "isAsked"], [true, false], "looking starts no system"] EQUAL;
