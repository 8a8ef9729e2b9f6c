#include "..\..\script_component.hpp"
/*
 * Tells every machine which ammo classes release gas, and warns of those that the game lacks. Server only.
 *
 * Public: No
 */

private _channel = STATE get "channel";
private _classes = [_channel, "cbrn.listAmmo", []] call FF_main_fnc_ask;
if (isNil "_classes") exitWith {};

private _added = [];
{
    if (isClass (configFile >> "CfgAmmo" >> _x)) then {
        _added pushBack toLower _x;
        continue;
    };
    private _unknown = ["ammo", "fires", "classes"] createHashMapFromArray [
        _x,
        getText (configFile >> "CfgMagazines" >> _x >> "ammo"),
        "true" configClasses (configFile >> "CfgAmmo") apply {configName _x}
    ];
    [_channel, "cbrn.unknownAmmo", _unknown] call FF_main_fnc_ask;
} forEach _classes;

_added = _added - CBRN_OWN_AMMO;
{[GAS_AMMO, _x] call FF_main_fnc_share} forEach keys (GAS_AMMO call FF_main_fnc_getShared) - _added;
{[GAS_AMMO, _x, true] call FF_main_fnc_share} forEach _added;
