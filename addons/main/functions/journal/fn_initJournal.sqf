#include "..\..\script_component.hpp"
/*
 * Sets up the journal, which stays closed until a config asks for it. Call it in preInit.
 *
 * Public: No
 */

if (!isServer) exitWith {};

STATE set ["journal", createHashMapFromArray [
    ["isOpen", false],
    // The library has been asked for a file, whether it could make one or not.
    ["isAsked", false],
    // What the library was last told: each section's revision, and the players with the time of their next list.
    ["revisions", createHashMap],
    ["players", []],
    ["nextList", 0],
    ["handlers", []],
    ["observers", []]
]];
["FF_main_fnc_takeJournalNotes", 10, 20, 400] call FF_main_fnc_serve;

// The library is emptied when a save is loaded, so the journal goes on in a new file.
addMissionEventHandler ["Loaded", {
    JOURNAL set ["isAsked", false];
    call FF_main_fnc_checkJournal;
}];
