#include "..\..\script_component.hpp"
/*
 * Adds to one of the lists that the next step hands to the extension. Server only.
 *
 * Arguments:
 * 0: The list's name <STRING>
 * 1: Items <ARRAY>
 *
 * Public: No
 */

params ["_name", "_items"];

if (STATE get "isRunning") then {(STATE get "inbox" getOrDefault [_name, [], true]) append _items};
