#include "..\..\script_component.hpp"
/*
 * Gives a station its actions on this machine, in place of those that it had.
 *
 * Arguments:
 * 0: Key <STRING>
 * 1: [object, actions], or nothing to remove them <ARRAY>
 *
 * Public: No
 */

params ["_key", ["_station", []]];
_station params [["_object", objNull], ["_actions", []]];

if (!hasInterface) exitWith {};
private _hasAceMenu = STATE get "hasAceMenu";
private _shown = STATE get "stationActions";
(_shown getOrDefault [_key, [objNull, []]]) params ["_oldObject", "_handles"];
_shown deleteAt _key;
{
    if (!_hasAceMenu) then {_oldObject removeAction _x; continue};
    [_oldObject, 0, _x] call ace_interact_menu_fnc_removeActionFromObject;
} forEach _handles;
if (isNull _object) exitWith {};

if (!_hasAceMenu) exitWith {
    _shown set [_key, [_object, _actions apply {[_object, _x, 1.5] call FF_cbrn_fnc_addScrollAction}]];
};

// Most props have no ACE_MainActions to hang from, so each action is a point of its own.
private _use = {
    params ["", "", "_action"];
    _action call FF_cbrn_fnc_useAction;
};
private _isOffered = {
    params ["_target", "_player"];
    _player == player && {[_player, _target] call ace_common_fnc_canInteractWith}
};
_handles = [];
{
    (_x call FF_cbrn_fnc_nameAction) params ["_id", "_label"];
    private _definition = [_id, _label, "", _use, _isOffered, {}, _x, [0, 0, 0.3 * _forEachIndex], STATION_RANGE];
    private _action = _definition call ace_interact_menu_fnc_createAction;
    _handles pushBack ([_object, 0, [], _action] call ace_interact_menu_fnc_addActionToObject);
} forEach _actions;
_shown set [_key, [_object, _handles]];
