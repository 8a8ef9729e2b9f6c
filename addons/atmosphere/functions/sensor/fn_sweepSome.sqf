#include "..\..\script_component.hpp"
/*
 * Tests one frame's share of the enemies, each against its nearest player, and publishes what changed.
 *
 * Arguments:
 * 0: Players, or their vehicles <ARRAY>
 * 1: The knowsAbout value from which an enemy is aware <NUMBER>
 *
 * Public: No
 */

// At worst, each enemy is compared with each player.
#define PAIRS_A_FRAME 800
// Keeps a player who is on the very edge of a circle inside it.
#define SLACK 0.1
params ["_targets", "_threshold"];

private _unswept = STATE get "unswept";
private _some = _unswept select [0, UNITS_A_FRAME min ceil (PAIRS_A_FRAME / (count _targets max 1))];
_unswept deleteRange [0, count _some];
if (_unswept isNotEqualTo []) then {[FFATM_fnc_sweepSome, _this] call CBA_fnc_execNextFrame};

// A player may have left since the sweep began.
_targets = _targets - [objNull];
if (_targets isEqualTo []) exitWith {};
_targets params ["_nearest"];
private _hasChoice = count _targets > 1;
private _nearestBefore = STATE get "nearestBefore";
private _nearestNow = STATE get "nearestNow";

{
    // Only those within the distance of the last sweep's nearest player can be the nearest now.
    if (_hasChoice) then {
        private _enemy = _x;
        private _key = hashValue _enemy;
        private _reach = (_enemy distance (_nearestBefore getOrDefault [_key, _nearest])) + SLACK;
        private _candidates = _targets inAreaArray [_enemy, _reach, _reach];
        if (_candidates isEqualTo []) then {_candidates = _targets};
        private _distances = _candidates apply {_x distance _enemy};
        _nearest = _candidates select (_distances find selectMin _distances);
        _nearestNow set [_key, _nearest];
    };
    private _isAware = _x knowsAbout _nearest >= _threshold;
    if (_isAware isNotEqualTo (_x getVariable ["FFATM_isAware", false])) then {
        _x setVariable ["FFATM_isAware", _isAware, true];
    };
} forEach (_some - [objNull]);
