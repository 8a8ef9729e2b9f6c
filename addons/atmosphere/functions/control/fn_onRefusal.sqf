#include "..\..\script_component.hpp"
/*
 * Takes the server's word that a request from this machine was refused.
 *
 * Arguments:
 * 0: Cause <STRING>
 *
 * Public: No
 */

if (call FF_main_fnc_sender != SERVER_ID) exitWith {};
params ["_cause"];

[WARN_REFUSED, "Director", _cause] call FF_main_fnc_warn;
["FFATM_requestRefused", [_cause]] call CBA_fnc_localEvent;
