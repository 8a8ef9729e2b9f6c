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

private _subscribers = STATE get "subscribers";
if !(toLower _name in _subscribers) exitWith {};
_subscribers deleteAt (_subscribers find toLower _name);
if (_subscribers isNotEqualTo []) exitWith {};
STATE deleteAt "diagnostics";
FFATM_diagnostics = nil;
[[false], "FFATM_fnc_setWatcher"] call FF_main_fnc_toServer;
