#include "..\..\script_component.hpp"
/*
 * Puts the player's own actions under ACE's Equipment menu.
 *
 * Public: No
 */

private _use = {
    params ["", "", "_action"];
    _action call FF_cbrn_fnc_useAction;
};
private _isOffered = {
    params ["", "_player", "_action"];
    _action in (STATE get "offers")
    && {_player == STATE get "unit"}
    && {[_player, _player, ["isNotInside", "isNotSitting", "isNotSwimming"]] call ace_common_fnc_canInteractWith}
};
{
    (_x call FF_cbrn_fnc_nameAction) params ["_id", "_label"];
    private _action = [_id, _label, "", _use, _isOffered, {}, _x] call ace_interact_menu_fnc_createAction;
    ["CAManBase", 1, ["ACE_SelfActions", "ACE_Equipment"], _action, true] call ace_interact_menu_fnc_addActionToClass;
} forEach ["replaceFilter", "connect", "disconnect", "inspect", "toggleBeeps"];
