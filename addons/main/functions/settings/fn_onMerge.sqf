#include "..\..\script_component.hpp"
/*
 * Runs code, unscheduled, whenever a section's settings have been merged anew. Call it in preInit.
 *
 * Arguments:
 * 0: Section name <STRING>
 * 1: Gets [effective settings]. It returns a HashMap of what the library is to get in place of an
 *    array, by the setting's key in lower case <CODE>
 *
 * Return Value:
 * The section, for IS_EDITED <HASHMAP>
 *
 * Public: No
 */

params ["_name", "_code"];

private _section = STATE get "sections" get _name;
_section insert [["onMerge", _code], ["seen", STALE]];
_section
