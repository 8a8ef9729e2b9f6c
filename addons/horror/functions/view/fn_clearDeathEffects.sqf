#include "..\..\script_component.hpp"
/*
 * Switches off the blur and colours with which the game shows wounds and death. It turns them on again as
 * it pleases, so this repeats.
 *
 * Public: No
 */

{
    private _effect = missionNamespace getVariable [_x, -1];
    if (_effect isEqualType 0 && {ppEffectEnabled _effect}) then {_effect ppEffectEnable false};
} forEach [
    "BIS_DeathBlur", "BIS_DeathRadialBlur", "BIS_DeathCC", "BIS_UncBlur", "BIS_UncRadialBlur", "BIS_UncCC",
    "BIS_fnc_feedback_damageBlur", "BIS_fnc_feedback_damageRadialBlur", "BIS_fnc_feedback_damageCC"
];
