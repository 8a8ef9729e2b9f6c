#include "..\..\script_component.hpp"
/*
 * Tells this machine's user, once, what is wrong with the library. It waits until a mission needs the
 * library, so that an idle mod stays silent.
 *
 * Public: No
 */

if (FF_main_isAnnounced) exitWith {};
FF_main_isAnnounced = true;

[{!isNil "FF_main_serverHasLibrary"}, {
    if (FF_main_hasLibrary && FF_main_serverHasLibrary) exitWith {};

    private _file = LIBRARY + (["_x64.dll", "_x64.so"] select (productVersion select 6 == "Linux"));
    private _cause = switch (true) do {
        case (FF_main_libraryVersion != "" && !FF_main_hasLibrary): {
            private _versions = [FF_main_libraryVersion, VERSION_TEXT] apply {(_x splitString ".") apply {parseNumber _x}};
            private _library = _versions select 0;
            _versions sort true;
            private _text = [localize "STR_FF_Main_addonsOlder", localize "STR_FF_Main_libraryOlder"] select (_versions select 0 isEqualTo _library);
            format [_text, _file, FF_main_libraryVersion, VERSION_TEXT]
        };
        case isServer: {format [localize "STR_FF_Main_missingHere", _file]};
        case FF_main_serverHasLibrary: {format [localize "STR_FF_Main_blocked", _file]};
        default {localize "STR_FF_Main_missingOnServer"};
    };
    private _outcome = [localize "STR_FF_Main_nothingRuns", localize "STR_FF_Main_relayed"] select FF_main_serverHasLibrary;
    [[_cause, _outcome] joinString " ", true] call FF_main_fnc_warn;
}] call CBA_fnc_waitUntilAndExecute;
