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

{
    {_y call (FF_cbrn_appliers get _x)} forEach _x;
} forEach _effects;
