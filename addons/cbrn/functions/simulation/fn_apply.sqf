#include "..\..\script_component.hpp"
/*
 * Carries out the effects of a tick.
 *
 * Arguments:
 * 0: Effects, each a HashMap with one key <ARRAY>
 * 1: The seconds that the tick covered <NUMBER>
 *
 * Public: No
 */

params ["_effects", "_seconds"];

// A relayed answer is about the unit as it was, and must not undo a refill or a change of gear.
if (!FF_main_hasLibrary && {FF_cbrn_unit call FF_cbrn_fnc_observe isNotEqualTo FF_cbrn_seen}) exitWith {
    _seconds call FF_cbrn_fnc_repeatStep;
};
{
    // A mission's callback may have stopped the simulation.
    if (isNull FF_cbrn_unit) exitWith {};
    {_y call (FF_cbrn_appliers get _x)} forEach _x;
} forEach _effects;
