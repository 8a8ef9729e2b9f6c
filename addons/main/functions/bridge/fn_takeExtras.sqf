#include "..\..\script_component.hpp"
/*
 * Passes on what a reply holds besides its result: warnings, and notes for the server's journal.
 *
 * Arguments:
 * The whole reply <HASHMAP>
 *
 * Public: No
 */

{[_x get "kind", _x get "path", _x get "text"] call FF_main_fnc_warn} forEach (_this getOrDefault ["warnings", []]);

if ("notes" in _this && {"server" call FF_main_fnc_getShared getOrDefault ["hasJournal", false]}) then {
    [[_this get "notes"], "FF_main_fnc_takeJournalNotes"] call FF_main_fnc_toServer;
};
