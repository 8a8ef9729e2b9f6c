#include "..\..\script_component.hpp"
/*
 * Tests one frame's share of the enemies, each against its nearest player, and publishes what changed.
 *
 * Arguments:
 * 0: The enemies that are left <ARRAY>
 * 1: Players, or their vehicles <ARRAY>
 * 2: Scan radius <NUMBER>
 * 3: Awareness threshold <NUMBER>
 *
 * Public: No
 */

// Each enemy costs these commands, and one more for each player near it.
#define COMMANDS_AN_ENEMY 16
#define COMMANDS_A_FRAME 900
params ["_enemies", "_targets", "_radius", "_threshold"];

FFATM_sweepFrame = diag_frameNo;
private _some = _enemies select [0, UNITS_A_FRAME min ceil (COMMANDS_A_FRAME / (COMMANDS_AN_ENEMY + count _targets))];
_enemies deleteRange [0, count _some];
if (_enemies isNotEqualTo []) then {[FFATM_fnc_sweepSome, _this] call CBA_fnc_execNextFrame};

{
    _x setVariable ["FFATM_isAware", !(_x getVariable ["FFATM_isAware", false]), true];
} forEach (_some select {
    private _enemy = _x;
    private _near = _targets inAreaArray [_enemy, _radius, _radius];
    private _isAware = _near isNotEqualTo [] && {
        private _distances = _near apply {_x distance _enemy};
        _enemy knowsAbout (_near select (_distances find selectMin _distances)) >= _threshold
    };
    _isAware isNotEqualTo (_enemy getVariable ["FFATM_isAware", false])
});
