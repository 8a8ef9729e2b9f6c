#include "..\..\script_component.hpp"
/*
 * Gives a player's group and side, on any machine. A body may leave its group, so the dead have those that
 * they died in.
 *
 * Arguments:
 * The player's unit or body <OBJECT>
 *
 * Return Value:
 * [the group's network id, side] <ARRAY>
 *
 * Public: No
 */

private _soul = ("souls" call FF_main_fnc_getShared) get (_this call FF_horror_fnc_findSoul);
if (isNil "_soul") then {[netId group _this, side group _this]} else {[_soul get "group", _soul get "side"]}
