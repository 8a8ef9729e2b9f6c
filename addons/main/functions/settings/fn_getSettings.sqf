#include "..\..\script_component.hpp"
/*
 * Gives a section's effective settings. It needs no library. The result is shared, and is replaced when
 * the settings change: copy it before handing it to a mission.
 *
 * Arguments:
 * Section name <STRING>
 *
 * Return Value:
 * Values by key; a key with no value is absent <HASHMAP>
 *
 * Public: No
 */

call FF_main_fnc_getSection get "effective"
