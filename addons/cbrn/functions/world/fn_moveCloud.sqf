#include "..\..\script_component.hpp"
/*
 * Moves the copy of a drifting cloud from its origin to where it is now. Only lists use this, so that they need
 * no request; the extension works out the same for the danger.
 *
 * Arguments:
 * 0: The clean area, with its "age" <HASHMAP>
 * 1: Its birth <HASHMAP>
 *
 * Public: No
 */

params ["_area", "_birth"];

private _drift = _area get "drift";
private _travel = [0, 0];
if (_drift isEqualType []) then {_travel = _drift vectorMultiply (_area get "age")};
private _weather = WEATHER call FF_main_fnc_getShared;
if (_drift isEqualTo "wind" && "wind" in _weather) then {
    private _wind = _weather get "wind";
    private _since = (_wind get "velocity") vectorMultiply (CBA_missionTime - (_wind get "since"));
    _travel = (_wind get "run") vectorAdd _since vectorDiff (_birth get "windRun");
};

// It keeps its height over the ground.
private _centre = (_area get "position") vectorAdd _travel;
private _rise = (getTerrainHeightASL _centre max 0) - (_birth get "ground");
_area set ["position", _centre vectorAdd [0, 0, _rise]];
{
    if (_x in _area) then {_area set [_x, (_area get _x) + _rise]};
} forEach ["minASL", "maxASL"];
