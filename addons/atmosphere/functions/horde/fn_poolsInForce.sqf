#include "..\..\script_hordes.hpp"
/*
 * Gives the pools that the server spawns from. Until it has told them, this machine's setting stands in.
 *
 * Return Value:
 * [name, classes] pairs, not to be changed <ARRAY>
 *
 * Public: No
 */

if (isServer && {call FF_main_fnc_isReady}) then {isNil FFATM_fnc_refreshHordeSettings};
private _shared = "hordePools" call FF_main_fnc_getShared;
_shared getOrDefaultCall ["pools", {[SETTINGS get "hordePools"] call FF_main_fnc_toPairs}]
