#include "..\..\script_component.hpp"
/*
 * Installs the shield action and the marks on waiting bodies, once. It runs by itself in a mission with
 * the template. Without ACE, each waiting body gets a scroll action.
 *
 * Example:
 * call FF_horror_fnc_soulShieldActions
 *
 * Public: Yes
 */

// Object variables can reach a late joiner after the mission has started.
#define JOIN_SECONDS 5
if (!hasInterface || {!isNil "FF_horror_hasActions"}) exitWith {};
FF_horror_hasActions = true;

["FF_horror_soulsChanged", {[] call FF_horror_fnc_markBodies}] call CBA_fnc_addEventHandler;
[] call FF_horror_fnc_markBodies;
if (didJIP) then {[FF_horror_fnc_markBodies, [], JOIN_SECONDS] call CBA_fnc_waitAndExecute};

if (isNil "ace_interact_menu_fnc_createAction") exitWith {};

["ace_placedInBodyBag", {
    if (FF_horror_soulRunning && {_this select 0 isEqualTo (FF_horror_soulState get "body")}) then {FF_horror_run set ["isBagged", true]};
}] call CBA_fnc_addEventHandler;

private _action = [SHIELD_ACTION, localize "STR_FF_Horror_action", getText (configFile >> "CfgWeapons" >> SHIELD >> "picture"), {
    params ["_body", "_helper"];
    [_helper, _body] call FF_horror_fnc_soulShieldRequest;
}, {
    params ["_body", "_helper"];
    [_helper, _body] call FF_horror_fnc_canShield && {[_helper, _body, ["isNotSwimming", "isNotInside"]] call ace_common_fnc_canInteractWith}
}] call ace_interact_menu_fnc_createAction;
["CAManBase", 0, ["ACE_MainActions"], _action, true] call ace_interact_menu_fnc_addActionToClass;
