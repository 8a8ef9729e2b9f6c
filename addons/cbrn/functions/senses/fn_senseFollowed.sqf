#include "..\..\script_component.hpp"
/*
 * Says where the areas that follow an object or a marker are, if they are near enough to matter.
 *
 * Arguments:
 * 0: Unit, or objNull <OBJECT>
 * 1: Position ASL <ARRAY>
 * 2: Senses <HASHMAP>
 *
 * Public: No
 */

params ["", "_position", "_senses"];

private _followed = STATE getOrDefaultCall ["followed", FF_cbrn_fnc_listFollowed, true];
_followed params ["_objects", "_markers", "_areas", "_reach"];
private _near = (_objects + (_markers apply {markerPos _x})) inAreaArrayIndexes [_position, _reach, _reach];
_senses set ["followed", _near apply {
    (_areas select _x) params ["_target", "_pairs"];
    private _found = ([[_target]] call FF_main_fnc_locateSlots) select {!isNil "_x"};
    createHashMapFromArray (_pairs + (_found apply {["position", _x]}))
}];
