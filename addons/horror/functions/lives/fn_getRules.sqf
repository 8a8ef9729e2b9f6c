#include "..\..\script_component.hpp"
/*
 * Gives the settings that are the same for everyone, because the server's ledger goes by them.
 *
 * Return Value:
 * "lives", "livesScope" and "rememberDead", among others <HASHMAP>
 *
 * Public: No
 */

// Until the server has spoken, this machine's own are the best guess.
private _shared = "lives" call FF_main_fnc_getShared;
if (isServer || {!("rules" in _shared)}) then {SETTINGS} else {_shared get "rules"}
