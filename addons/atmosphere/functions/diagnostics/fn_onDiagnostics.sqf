#include "..\..\script_component.hpp"
/*
 * Takes the server's numbers. They are empty once the director is off, or this player may not look.
 *
 * Arguments:
 * 0: Diagnostics <HASHMAP>
 *
 * Public: No
 */

private _subscribers = STATE get "subscribers";
if (call FF_main_fnc_sender != SERVER_ID || _subscribers isEqualTo []) exitWith {};
params ["_diagnostics"];

STATE set ["diagnostics", +_diagnostics];
FFATM_diagnostics = +_diagnostics;
["FFATM_diagnosticsChanged", [FFATM_diagnostics]] call CBA_fnc_localEvent;
if ("ffatm_panel" in _subscribers) then {[true] call FFATM_fnc_showPanel};
