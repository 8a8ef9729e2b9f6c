#include "..\..\script_component.hpp"
/*
 * Reads the variables that hold a unit's state. Scripts may have written anything; the extension judges it.
 *
 * Arguments:
 * Unit <OBJECT>
 *
 * Return Value:
 * Values by the names that the extension has for them <HASHMAP>
 *
 * Public: No
 */

createHashMapFromArray [
    ["exposure", _this getVariable ["FF_horror_cbrnExposure", 0]],
    ["stress", _this getVariable ["FF_horror_cbrnBreathStress", 0]],
    ["filters", _this getVariable ["FF_horror_cbrnMaskMinutes", []]],
    ["air", backpackContainer _this getVariable ["FF_horror_cbrnMinutes", CBRN_NEVER_USED]],
    ["dose", _this getVariable ["FF_horror_cbrnDose", 0]],
    ["contamination", _this getVariable ["FF_horror_cbrnContamination", []]]
]
