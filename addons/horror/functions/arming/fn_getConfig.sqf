#include "..\..\script_component.hpp"
/*
 * Gives the effective soul settings: defaults, CBA settings, modules and FF_horror_config. It needs no
 * library.
 *
 * Return Value:
 * A copy of the values, by key <HASHMAP>
 *
 * Example:
 * (call FF_horror_fnc_getConfig) get "wakeGoal"
 *
 * Public: Yes
 */

+SETTINGS
