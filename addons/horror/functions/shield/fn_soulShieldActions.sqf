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

// `set` says whether the key was there already.
if (!hasInterface || {STATE set ["hasActions", true]}) exitWith {};
call FF_horror_fnc_markBodies;
if (isNil "ace_interact_menu_fnc_createAction") exitWith {};

["ace_placedInBodyBag", {
    params ["_body"];
    if (IS_RUNNING && {_body isEqualTo (SOUL get "body")}) then {NOTES set ["isBagged", true]};
}] call CBA_fnc_addEventHandler;

private _action = [SHIELD_ACTION, localize "STR_FF_Horror_action", SHIELD_ICON, {
    params ["_body", "_helper"];
    [_helper, _body] call FF_horror_fnc_soulShieldRequest;
}, {
    params ["_body", "_helper"];
    [_helper, _body] call FF_horror_fnc_canShield
    && {[_helper, _body, ["isNotSwimming", "isNotInside"]] call ace_common_fnc_canInteractWith}
}] call ace_interact_menu_fnc_createAction;
["CAManBase", 0, ["ACE_MainActions"], _action, true] call ace_interact_menu_fnc_addActionToClass;
