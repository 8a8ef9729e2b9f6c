#include "..\..\script_component.hpp"
/*
 * Makes a topic in the store: values by key, which the server owns and other machines get a copy of.
 * Call it in preInit, on every machine.
 *
 * Arguments:
 * 0: Name <STRING>
 * 1: The least time between two broadcasts; changes in between go out together <NUMBER>
 *
 * Public: No
 */

params ["_name", ["_gap", 0]];

(STATE get "topics") set [_name, createHashMapFromArray [
    ["values", createHashMap],
    ["listeners", []],
    // The rest is the server's. By key: who gets a value that is not for everyone.
    ["recipients", createHashMap],
    // By key: the value and recipients as of the last broadcast, for what has changed since.
    ["unsent", createHashMap],
    ["gap", _gap],
    ["nextBroadcast", 0]
]];
