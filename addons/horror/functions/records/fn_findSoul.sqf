#include "..\..\script_component.hpp"
/*
 * Finds a unit's soul in the store.
 *
 * Arguments:
 * The body, or the hidden unit of a player who respawned early <OBJECT>
 *
 * Return Value:
 * The soul's key, which is the body's network id; "" if there is none <STRING>
 *
 * Public: No
 */

if (isNull _this) exitWith {""};
private _souls = "souls" call FF_main_fnc_getShared;
private _id = netId _this;
if (_id in _souls) exitWith {_id};
private _keys = keys _souls;
_keys param [_keys findIf {_souls get _x get "earlyId" == _id}, ""]
