#include "..\..\script_component.hpp"
/*
 * Gives the director's settings as they hold on this machine. It needs no library.
 *
 * Return Value:
 * A copy of the values, by key <HASHMAP>
 *
 * Example:
 * (call FFATM_fnc_getConfig) get "combatEnter"
 *
 * Public: Yes
 */

+SETTINGS
