#include "..\..\script_component.hpp"
/*
 * Words what a player breathes through.
 *
 * Arguments:
 * 0: Mode <STRING>
 * 1: Whole minutes <NUMBER>
 *
 * Return Value:
 * Text <STRING>
 *
 * Public: No
 */

params ["_mode", "_minutes"];

format [[localize "STR_FF_Cbrn_supply_none", localize "STR_FF_Cbrn_supply_filter", localize "STR_FF_Cbrn_supply_air"] select (["none", "filter", "air"] find _mode), _minutes]
