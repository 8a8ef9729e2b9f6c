#include "..\..\script_component.hpp"
/*
 * Lists the audiences: the sets of players who share one mood, timeline and pace. Call it on the server.
 *
 * Return Value:
 * HashMaps of id, players, mode, source, track, threat, intensity, pace, paceSeconds, isDue, isPaused and
 * hindrance; none on a client, with no player, or while the director is off <ARRAY>
 *
 * Example:
 * ([] call FFATM_fnc_getAudiences) select {_x get "mode" == "combat"}
 *
 * Public: Yes
 */

if (!isServer) exitWith {[]};
([call FFATM_fnc_readAudiences] call FFATM_fnc_describeAudiences) select {_x get "players" isNotEqualTo []}
