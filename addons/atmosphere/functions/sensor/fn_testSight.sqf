#include "..\..\script_component.hpp"
/*
 * Tests the lines of sight whose turn it is.
 *
 * Return Value:
 * The enemies that have seen the player within sightMemory <ARRAY>
 *
 * Public: No
 */

private _state = STATE;
private _settings = SETTINGS;
private _eyes = eyePos player;
private _vehicle = vehicle player;
private _watching = (_state get "rayTargets") select {
    alive _x && {[_vehicle, "VIEW", vehicle _x] checkVisibility [eyePos _x, _eyes] >= _settings get "sightVisibility"}
};

private _sightings = [[CBA_missionTime, _watching]];
{
    _x params ["_time", "_enemies"];
    if (CBA_missionTime - _time > _settings get "sightMemory") exitWith {};
    _sightings pushBack _x;
    _watching = _watching + _enemies;
} forEach (_state get "sightings");
_state insert [["sightings", _sightings], ["rayTargets", []]];
_watching
