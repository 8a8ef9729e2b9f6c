#include "..\..\script_component.hpp"
/*
 * Takes the server's numbers. They are empty once the director is off, or this player may not look.
 *
 * Arguments:
 * 0: Diagnostics <HASHMAP>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID || FFATM_subscribers isEqualTo []) exitWith {};
params ["_diagnostics"];

FFATM_diagnostics = _diagnostics;
["FFATM_diagnosticsChanged", [_diagnostics]] call CBA_fnc_localEvent;
if ("ffatm_panel" in FFATM_subscribers) then {[true] call FFATM_fnc_showPanel};
