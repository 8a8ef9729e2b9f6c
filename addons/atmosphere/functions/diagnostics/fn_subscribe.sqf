#include "..\..\script_component.hpp"
/*
 * Asks for the director's numbers. While this player is a curator, or debugEnabled is set on the
 * server, each change arrives in FFATM_diagnostics and raises the local event FFATM_diagnosticsChanged.
 *
 * Arguments:
 * 0: A name for the subscriber, so that several can come and go <STRING>
 *
 * Example:
 * ["myFooter"] call FFATM_fnc_subscribe
 *
 * Public: Yes
 */

params [["_name", "", [""]]];

(STATE get "subscribers") pushBackUnique toLower _name;
[[true], "FFATM_fnc_setWatcher"] call FF_main_fnc_toServer;
