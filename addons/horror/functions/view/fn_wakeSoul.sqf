#include "..\..\script_component.hpp"
/*
 * Shows the wake bar and listens for the wake key, while the soul is in its body. In a scheduled script
 * it waits for the end of that phase.
 *
 * Arguments:
 * 0: State (default: FF_horror_soulState) <HASHMAP>
 *
 * Return Value:
 * The bar has reached its goal, which takes a shield <BOOL>
 *
 * Example:
 * [] spawn {if ([] call FF_horror_fnc_wakeSoul) then {playSound "gasp"}}
 *
 * Public: Yes
 */

params [["_state", SOUL, [createHashMap]]];

if (canSuspend) then {waitUntil {_state getOrDefault ["phase", ""] != "wake"}};
if (_state getOrDefault ["phase", ""] != "wake") exitWith {_state getOrDefault ["awake", false]};
if (IS_RUNNING) then {call FF_horror_fnc_showText};
false
