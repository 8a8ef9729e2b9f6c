#include "..\..\script_component.hpp"
/*
 * Ends a subscription. After the last one, the server sends nothing and FFATM_diagnostics is nil.
 *
 * Arguments:
 * 0: The subscriber's name <STRING>
 *
 * Example:
 * ["myFooter"] call FFATM_fnc_unsubscribe
 *
 * Public: Yes
 */

params [["_name", "", [""]]];

if !(toLower _name in FFATM_subscribers) exitWith {};
FFATM_subscribers = FFATM_subscribers - [toLower _name];
if (FFATM_subscribers isNotEqualTo []) exitWith {};
FFATM_diagnostics = nil;
[[false], "FFATM_fnc_setWatcher"] call FF_main_fnc_toServer;
