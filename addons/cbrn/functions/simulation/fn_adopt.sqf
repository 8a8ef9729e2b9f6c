#include "..\..\script_component.hpp"
/*
 * Begins to simulate a unit.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Public: No
 */

call FF_cbrn_fnc_release;
FF_cbrn_unit = _this;
FF_cbrn_lastTime = CBA_missionTime;
{
    _this setVariable [_x select 0, _this getVariable _x];
} forEach [
    ["FF_horror_cbrnExposure", 0],
    ["FF_horror_cbrnDanger", 0],
    ["FF_horror_cbrnBreathStress", 0],
    ["FF_horror_cbrnMaskMinutes", createHashMap],
    ["FF_horror_cbrnConnected", false],
    ["FF_horror_cbrnConnectedBackpack", objNull],
    ["FF_horror_cbrnAppliedLoadCoef", 1]
];
