#include "..\..\script_component.hpp"
/*
 * Takes the gas wounds and supply warnings that a player's own library has noted. Server only.
 *
 * Arguments:
 * 0: The notes, as JSON <STRING>
 *
 * Public: No
 */

params ["_notes"];

if !(JOURNAL get "isOpen" && {_this isEqualTypeArray [""]}) exitWith {};
[["notes", [call FF_main_fnc_sender max SERVER_ID, _notes]]] call FF_main_fnc_tellJournal;
