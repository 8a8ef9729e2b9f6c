#include "director.inc.sqf"

private _fnc_text = {[_this, {[] call FFATM_fnc_formatDiagnostics}] call rehearsal_fnc_on};
private _fnc_watchers = {count (localNamespace getVariable "FFATM" get "watchers")};
private _fnc_updates = {[1, {test_updates}] call rehearsal_fnc_on};
private _fnc_panel = {([_this, "texts"] call rehearsal_fnc_inspect) select {"Threat" in _x}};
[1, {
    test_updates = 0;
    ["FFATM_diagnosticsChanged", {test_updates = test_updates + 1}] call CBA_fnc_addEventHandler;
    {[_x] call FFATM_fnc_subscribe} forEach ["footer", "other"];
}] call rehearsal_fnc_on;
[5, WALKER, 40] call test_fnc_enemies;
sleep 6;
[[call _fnc_updates, 1 call _fnc_text], [0, "Director: no data"], "a plain player gets nothing"] call test_fnc_expectEqual;

// With Zeus closed, since its footer would be one more subscriber.
[1, false] call rehearsal_fnc_zeus;
sleep 10;
private _text = 1 call _fnc_text;
{
    [_x in _text, format ["'%1' is in '%2'", _x, _text]] call rehearsal_fnc_expect;
} forEach ["Mode tension", "Track " + (FFATM_state get "track"), "Source auto", "Volume 0.50", "Threat 2", "Pressure 3", "Slope ", "Gunfire 0.0", "Aware 5 of 5", "Danger 3.", "Shots 0.0"];
[[0, {isNil "FFATM_diagnostics"}] call rehearsal_fnc_on, "only those who look get them"] call rehearsal_fnc_expect;

[1, {["footer"] call FFATM_fnc_unsubscribe}] call rehearsal_fnc_on;
private _count = call _fnc_updates;
sleep 3;
[call _fnc_updates > _count, "they come while one subscriber is left"] call rehearsal_fnc_expect;
[1, {["other"] call FFATM_fnc_unsubscribe}] call rehearsal_fnc_on;
_count = call _fnc_updates;
sleep 3;
[[call _fnc_updates, call _fnc_watchers], [_count, 0], "and end with the last"] call test_fnc_expectEqual;

[0 call _fnc_panel, [], "there is no panel"] call test_fnc_expectEqual;
[["debugEnabled", true]] call test_fnc_configure;
sleep 2;
private _panel = 0 call _fnc_panel param [0, ""];
["Aware 5 of 5" in _panel && "too frequent 0" in _panel, "debugEnabled shows anyone the panel, with rejections: " + _panel] call rehearsal_fnc_expect;
[["debugEnabled", false]] call test_fnc_configure;
[[0 call _fnc_panel, call _fnc_watchers], [[], 0], "and takes it away"] call test_fnc_expectEqual;
