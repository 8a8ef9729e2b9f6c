#include "..\..\script_component.hpp"
/*
 * Tells this machine's user, once, what is wrong with the library. It waits until a mission needs the
 * library, so that an idle mod stays silent.
 *
 * Public: No
 */

if (STATE get "isLibraryExplained") exitWith {};
STATE set ["isLibraryExplained", true];

[{"hasLibrary" in ("server" call FF_main_fnc_getShared)}, {
    private _serverHasLibrary = call FF_main_fnc_serverHasLibrary;
    if (HAS_LIBRARY && _serverHasLibrary) exitWith {};

    productVersion params ["", "", "", "", "", "", "_platform"];
    private _file = LIBRARY + (["_x64.dll", "_x64.so"] select (_platform == "Linux"));
    private _version = STATE get "libraryVersion";
    private _cause = switch (true) do {
        case (_version != "" && !HAS_LIBRARY): {
            private _versions = [_version, VERSION_TEXT] apply {(_x splitString ".") apply {parseNumber _x}};
            _versions params ["_library"];
            _versions sort true;
            private _texts = [localize "STR_FF_Main_addonsOlder", localize "STR_FF_Main_libraryOlder"];
            format [_texts select (_versions find _library == 0), _file, _version, VERSION_TEXT]
        };
        case isServer: {format [localize "STR_FF_Main_missingHere", _file]};
        case _serverHasLibrary: {format [localize "STR_FF_Main_blocked", _file]};
        default {localize "STR_FF_Main_missingOnServer"};
    };
    private _outcome = [localize "STR_FF_Main_nothingRuns", localize "STR_FF_Main_relayed"] select _serverHasLibrary;
    [WARN_LIBRARY, "", [_cause, _outcome] joinString " ", true] call FF_main_fnc_warn;
}] call CBA_fnc_waitUntilAndExecute;
