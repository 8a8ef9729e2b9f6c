#include "..\..\script_component.hpp"
/*
 * Opens or ends the journal as the settings now say, and tells it of those that have changed. Server only.
 *
 * Public: No
 */

if (!HAS_LIBRARY) exitWith {};
private _journal = JOURNAL;
private _names = ["soul", "cbrn", "director"];

// A mission can force the setting's variable, so the server's own value is asked for too.
private _isWanted = _names findIf {_x call FF_main_fnc_getSettings get "journal"} >= 0
    && {missionNamespace getVariable ["FF_main_allowJournal", true] isNotEqualTo false}
    && {["FF_main_allowJournal", "server"] call CBA_settings_fnc_get};
if (!_isWanted) exitWith {
    if (_journal get "isOpen") then {[["end", "off"]] call FF_main_fnc_tellJournal};
    _journal set ["isAsked", false];
};

if !(_journal get "isAsked") then {
    _journal insert [["isAsked", true], ["revisions", createHashMap], ["nextList", 0]];
    [["start", [missionName, worldName]]] call FF_main_fnc_tellJournal;
    if (_journal get "isOpen") then {call FF_main_fnc_beatJournal};
};
if !(_journal get "isOpen") exitWith {};

{
    private _section = _x call FF_main_fnc_getSection;
    if (_journal get "revisions" getOrDefault [_x, NOT_OPEN] == _section get "revision") then {continue};
    _journal get "revisions" set [_x, _section get "revision"];
    [["settings", [[_x, _section get "json"]]]] call FF_main_fnc_tellJournal;
} forEach _names;
