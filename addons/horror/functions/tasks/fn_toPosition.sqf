#include "..\..\script_component.hpp"
/*
 * Reads a place as users write it.
 *
 * Arguments:
 * 0: An object, a marker, a position ASL, or [x, y] for the ground there <ANY>
 *
 * Return Value:
 * The position ASL, or [] if it is no place <ARRAY>
 *
 * Public: No
 */

params [["_place", []]];

if (_place isEqualType objNull) exitWith {if (isNull _place) then {[]} else {getPosASL _place}};
if (_place isEqualType "") exitWith {if (markerShape _place == "") then {[]} else {AGLToASL markerPos [_place, true]}};
if !(_place isEqualTypeAll 0 && {count _place in [2, 3]} && {_place findIf {!finite _x} < 0}) exitWith {[]};
if (count _place == 2) then {_place + [getTerrainHeightASL _place]} else {+_place}
