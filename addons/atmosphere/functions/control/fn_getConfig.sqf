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

// Pools keep the form in which they were written, unless the extension left something of them out.
private _config = +SETTINGS;
private _pools = call FFATM_fnc_poolsInForce;
if ("hordePools" call FF_main_fnc_getShared getOrDefault ["areCorrected", false]) then {
    _config set ["hordePools", +_pools];
};
_config
