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

params ["_key", "_station"];
_station params [["_object", objNull], ["_actions", []]];

if (!hasInterface) exitWith {};
(FF_cbrn_stationActions getOrDefault [_key, [objNull, []]]) params ["_oldObject", "_handles"];
FF_cbrn_stationActions deleteAt _key;
{
    if (FF_cbrn_hasAceMenu) then {[_oldObject, 0, _x] call ace_interact_menu_fnc_removeActionFromObject} else {_oldObject removeAction _x};
} forEach _handles;
if (isNull _object) exitWith {};

if (!FF_cbrn_hasAceMenu) exitWith {
    FF_cbrn_stationActions set [_key, [_object, _actions apply {[_object, _x, 1.5] call FF_cbrn_fnc_addScrollAction}]];
};
private _condition = {
    params ["_target", "_player"];
    _player == player && {[_player, _target] call ace_common_fnc_canInteractWith}
};
// Most props have no ACE_MainActions to hang from, so each action is a point of its own.
_handles = [];
{
    (_x call FF_cbrn_fnc_nameAction) params ["_id", "_label"];
    private _action = [_id, _label, "", {(_this select 2) call FF_cbrn_fnc_useAction}, _condition, {}, _x, [0, 0, 0.3 * _forEachIndex], STATION_RANGE] call ace_interact_menu_fnc_createAction;
    _handles pushBack ([_object, 0, [], _action] call ace_interact_menu_fnc_addActionToObject);
} forEach _actions;
FF_cbrn_stationActions set [_key, [_object, _handles]];
