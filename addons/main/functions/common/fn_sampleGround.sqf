#include "..\..\script_component.hpp"
/*
 * Looks for a free spot and describes the ground there, for the extension to judge.
 *
 * Arguments:
 * 0: Centre ASL <ARRAY>
 * 1: Radius; 0 takes the floor under the centre, free or not <NUMBER>
 * 2: The class that must fit <STRING>
 *
 * Return Value:
 * "spot" (ASL), "isWater", "normalZ" and "worldSize"; empty where no spot is free <HASHMAP>
 *
 * Public: No
 */

params ["_centre", "_radius", ["_class", "B_Soldier_F"]];

private _spot = if (_radius > 0) then {_centre findEmptyPosition [0, _radius, _class]} else {_centre};
if (_spot isEqualTo []) exitWith {createHashMap};

_spot = [_spot select 0, _spot select 1, getTerrainHeightASL _spot];
if (_radius <= 0 && {_centre select 2 > _spot select 2}) then {
    private _floors = lineIntersectsSurfaces [_centre vectorAdd [0, 0, 0.5], _spot];
    if (_floors isNotEqualTo []) then {_spot = _floors select 0 select 0};
};
["spot", "isWater", "normalZ", "worldSize"] createHashMapFromArray [_spot, surfaceIsWater _spot, surfaceNormal _spot select 2, worldSize]
