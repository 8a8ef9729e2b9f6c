#include "..\..\script_hordes.hpp"
/*
 * After the settings have changed, has the extension list the pools and sanctuaries that it accepted, and
 * tells every machine. Server only.
 *
 * Public: No
 */

private _section = "director" call FF_main_fnc_getSection;
private _version = [_section get "revision", _section get "slots"];
if (HORDES getOrDefault ["settingsVersion", []] isEqualTo _version) exitWith {};

// Gives all pages of a list, or nil after a fault.
private _fnc_list = {
    params ["_command", ["_items", []]];
    private _page = [_command, count _items] call FFATM_fnc_askHordes;
    if (isNil "_page") exitWith {};
    if (_page isEqualTo []) then {_items} else {[_command, _items + _page] call _fnc_list}
};
private _pools = ["horde.pools"] call _fnc_list;
private _sanctuaries = ["horde.sanctuaries"] call _fnc_list;
if (isNil "_pools" || {isNil "_sanctuaries"}) exitWith {};
HORDES set ["settingsVersion", _version];

private _warning = STATE_OF(FF_main) get "warnings" findIf {"config.hordePools" in (_x get "path")};
["hordePools", "pools", _pools apply {[_x get "name", _x get "classes"]}] call FF_main_fnc_share;
["hordePools", "areCorrected", _warning >= 0] call FF_main_fnc_share;
[FROM_SETTINGS, _sanctuaries, _section get "slots"] call FFATM_fnc_shareSanctuaries;
