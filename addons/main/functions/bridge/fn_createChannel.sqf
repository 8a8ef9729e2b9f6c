#include "..\..\script_component.hpp"
/*
 * Makes a channel to one session in the extension. The first request opens the session.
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
    ["section", _section],
    ["mirror", _mirror],
    ["revision", NOT_OPEN],
    ["epoch", 0],
    ["isBusy", false],
    ["failures", 0],
    ["queue", []]
]
