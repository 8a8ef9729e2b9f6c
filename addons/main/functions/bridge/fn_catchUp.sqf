#include "..\..\script_component.hpp"
/*
 * Writes the start of a request whose session lacks the current settings, or is not open.
 *
 * Arguments:
 * 0: Channel <HASHMAP>
 * 1: The revision of the settings that the session has <NUMBER>
 *
 * Return Value:
 * JSON, up to the body <STRING>
 *
 * Public: No
 */

params ["_channel", "_revision"];

// A loaded save may hold a copy of the section in place of the reference.
private _section = FF_main_sections get (_channel get "section" get "name");
_channel set ["section", _section];
private _parts = ["{"];
if (_revision == NOT_OPEN) then {
    call FF_main_fnc_useLibrary;
    (_section get "name") call FF_main_fnc_getSettings;
    // toJSON may keep only six digits.
    private _opening = ["seed", "mirror"] createHashMapFromArray [floor random 999999, [] call (_channel get "mirror")];
    _parts append ["""open"":", toJSON _opening, ","];
};
_parts append ["""settings"":", _section get "json", ","];
_channel set ["revision", _section get "revision"];
_parts joinString ""
