#include "..\..\script_component.hpp"
/*
 * Describes the soul of a dead player, on any machine.
 *
 * Arguments:
 * 0: The body, or the hidden unit of a player who respawned early <OBJECT>
 *
 * Return Value:
 * "unit" (the player's), "body", "name", "phase", "shielded" and "diedAt" (FF_main_fnc_sharedTime); empty
 * with no soul under way <HASHMAP>
 *
 * Example:
 * ([cursorObject] call FF_horror_fnc_getSoul) getOrDefault ["phase", "alive"]
 *
 * Public: Yes
 */

params [["_unit", objNull, [objNull]]];

call FF_main_fnc_waitForStore;
private _id = _unit call FF_horror_fnc_findSoul;
if (_id == "") exitWith {createHashMap};

private _soul = ("souls" call FF_main_fnc_getShared) get _id;
private _body = objectFromNetId _id;
private _earlyUnit = objectFromNetId (_soul get "earlyId");
private _described = createHashMapFromArray (["name", "phase", "shielded", "diedAt"] apply {[_x, _soul get _x]});
_described insert [["body", _body], ["unit", [_earlyUnit, _body] select isNull _earlyUnit]];
_described
