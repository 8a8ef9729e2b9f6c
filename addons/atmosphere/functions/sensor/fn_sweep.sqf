#include "..\..\script_component.hpp"
/*
 * Begins to test which of this machine's enemies know of a player, and books the next sweep.
 *
 * Public: No
 */

// Enemies are tested a little before they come into a scan's range.
#define MARGIN 1.5

private _state = STATE;
private _ownUnits = ((_state get "ownUnits") arrayIntersect allUnits) - allPlayers;
_state set ["ownUnits", _ownUnits];
if (_ownUnits isEqualTo []) exitWith {_state set ["isSweeping", false]};

private _settings = SETTINGS;
[FFATM_fnc_sweep, 0, _settings get "scanInterval"] call FFATM_fnc_bookBeat;
if (!(MUSIC get "isRunning") || _state get "unswept" isNotEqualTo []) exitWith {};

// Where zombies count on any side, it is left to each scan to tell them from other AI.
private _sides = _settings get "enemySides";
if (_settings get "zombiesOnAnySide") then {
    private _ownSide = [[], _settings get "playerSides"] select (count (_settings get "playerSides") == 1);
    _sides = _sides + ([west, east, independent, civilian] - _ownSide);
};
private _enemies = _ownUnits arrayIntersect UNITS_OF(_sides);
if (_enemies isEqualTo []) exitWith {};

// AI knows of the vehicle rather than of those in it.
private _targets = (call FFATM_fnc_livingPlayers) apply {vehicle _x};
private _radius = MARGIN * (_settings get "scanRadius");
private _near = flatten (_targets apply {_enemies inAreaArray [_x, _radius, _radius]});
_state insert [
    ["unswept", _near arrayIntersect _near],
    ["nearestBefore", _state getOrDefault ["nearestNow", createHashMap]],
    ["nearestNow", createHashMap]
];
[FFATM_fnc_sweepSome, [_targets, _settings get "awareThreshold"]] call CBA_fnc_execNextFrame;
