#include "..\..\script_component.hpp"
/*
 * Makes the line to one session in the extension. The first request opens the session.
 *
 * Arguments:
 * 0: The section of settings that the session gets <STRING>
 * 1: Returns the mirrored state; runs whenever the session is opened, also after it was lost <CODE>
 *
 * Return Value:
 * The channel <HASHMAP>
 *
 * Public: No
 */

params ["_section", ["_mirror", {}]];

createHashMapFromArray [
    ["section", FF_main_sections get _section],
    ["mirror", _mirror],
    ["revision", NOT_OPEN],
    ["epoch", 0],
    ["isBusy", false],
    ["queue", []]
]
