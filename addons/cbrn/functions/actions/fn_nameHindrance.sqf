#include "..\..\script_component.hpp"
/*
 * Words why an action did nothing.
 *
 * Arguments:
 * Hindrance <STRING>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

switch (_this) do {
    case "noMask": {localize "STR_FF_Cbrn_hindrance_noMask"};
    case "noFilterMask": {localize "STR_FF_Cbrn_hindrance_noFilterMask"};
    case "noFilterItem": {localize "STR_FF_Cbrn_hindrance_noFilterItem"};
    case "filterFull": {localize "STR_FF_Cbrn_hindrance_filterFull"};
    case "noPack": {localize "STR_FF_Cbrn_hindrance_noPack"};
    case "noSupply": {localize "STR_FF_Cbrn_hindrance_noSupply"};
    case "notUsable": {localize "STR_FF_Cbrn_hindrance_notUsable"};
    default {localize "STR_FF_Cbrn_hindrance_failed"};
}
