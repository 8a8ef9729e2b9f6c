#include "..\..\script_component.hpp"
/*
 * Reads all that a tick must tell the extension of if it changes, including what scripts wrote.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * The facts, to compare and to describe <ARRAY>
 *
 * Public: No
 */

private _pack = backpackContainer _this;
[
    _this getVariable ["FF_horror_cbrnExposure", 0],
    _this getVariable ["FF_horror_cbrnBreathStress", 0],
    _this getVariable ["FF_horror_cbrnMaskMinutes", FF_cbrn_noFilters],
    _pack,
    _pack getVariable ["FF_horror_cbrnMinutes", NEVER_USED],
    _this getVariable ["FF_horror_cbrnConnected", false],
    backpack _this,
    goggles _this,
    uniform _this,
    assignedItems _this,
    isDamageAllowed _this,
    if (isNull objectParent _this) then {""} else FF_cbrn_fnc_seatOf,
    if (allCurators isEqualTo []) then {""} else FF_cbrn_fnc_zeusOf
]
